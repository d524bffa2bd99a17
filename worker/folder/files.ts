import { filenameKey } from "#common/protocol/filenames";
import { LIMITS } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";
import { byteLength } from "#common/text/text";
import { type Block, preamble } from "../game/result-file";
import { Rows } from "../storage/rows";
import { newToken } from "../storage/tokens";
import type { Blocks } from "./blocks";

export type FileSummary = {
  name: string;
  /** The secret part of the share link. */
  share: string;
  rounds: number;
  bytes: number;
  updatedAt: number;
};

export interface ResultFile extends FileSummary {
  saves: number;
  blocks: string[];
  /** By a game's code: how many of its rounds have been saved into this file. */
  marks: Record<string, { saved: number }>;
}

/** A folder's result files: which blocks make up each, and which rounds are in it. */
export class Files {
  private readonly rows: Rows<FileSummary & { key: string; contents: string }>;

  constructor(
    private readonly sql: SqlStorage,
    private readonly blocks: Blocks,
  ) {
    this.rows = new Rows(sql, "files");
  }

  private find(match: { key: string } | { share: string }): ResultFile | undefined {
    const row = this.rows.find(match);
    if (!row) return undefined;
    const { key, contents, ...summary } = row;
    return { ...summary, ...JSON.parse(contents) };
  }

  named(name: string): ResultFile | undefined {
    return this.find({ key: filenameKey(name) });
  }

  sharedAs(share: string): ResultFile | undefined {
    return this.find({ share });
  }

  list(): FileSummary[] {
    const query = "SELECT name, share, rounds, bytes, updatedAt FROM files ORDER BY updatedAt DESC";
    return this.sql.exec<FileSummary>(query).toArray();
  }

  put({ saves, blocks, marks, ...summary }: ResultFile): void {
    const contents = JSON.stringify({ saves, blocks, marks });
    this.rows.put({ ...summary, key: filenameKey(summary.name), contents });
  }

  /** Takes the file off the list, and leaves its blocks. */
  unlist(name: string): void {
    this.rows.delete({ key: filenameKey(name) });
  }

  delete({ name, blocks }: ResultFile): void {
    this.unlist(name);
    this.blocks.discard(blocks);
  }

  deleteAll(): void {
    for (const { name } of this.list()) {
      const file = this.named(name);
      if (file) this.delete(file);
    }
  }

  private create(name: string): ResultFile {
    if (this.sql.exec<{ n: number }>("SELECT count(*) AS n FROM files").one().n >= LIMITS.files) {
      throw refusal("tooManyFiles", { limit: LIMITS.files });
    }
    const summary = { name, share: newToken(), rounds: 0, bytes: byteLength(preamble(name)) };
    return { ...summary, updatedAt: 0, saves: 0, blocks: [], marks: {} };
  }

  /** Gives how many rounds it added. */
  append(name: string, code: string, { text, rounds, upTo }: Block): number {
    const existing = this.named(name);
    if (existing && rounds === 0) return 0;
    const file = existing ?? this.create(name);
    const bytes = file.bytes + byteLength(text);
    if (file.saves >= LIMITS.fileSaves || bytes > LIMITS.fileBytes) {
      throw refusal("fileFull", { saves: LIMITS.fileSaves, bytes: LIMITS.fileBytes });
    }
    this.put({
      ...file,
      bytes,
      rounds: file.rounds + rounds,
      updatedAt: Date.now(),
      saves: file.saves + 1,
      blocks: [...file.blocks, ...this.blocks.add(text)],
      marks: { ...file.marks, [code]: { saved: upTo } },
    });
    return rounds;
  }
}
