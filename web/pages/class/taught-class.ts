import type { TeachersClass } from "../../../worker/common/class-protocol";
import { refusal } from "../../../worker/common/refusal";
import { api } from "../../net/api";

export async function taughtClass(code: string): Promise<TeachersClass> {
  const view = await api("get", "/classes/:code", { param: { code } });
  if ("pupils" in view) return view;
  throw refusal("notTeacher");
}
