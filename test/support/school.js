/** A class with its teacher, driven over HTTP. `newClient` makes a browser. */
export async function school(newClient, names, { teacher = newClient(), ...more } = {}) {
  const made = await teacher.ok("POST", "/api/classes", { name: "4B", pupils: names, ...more });
  const path = `/api/classes/${made.code}`;
  const pupil = (name) => made.pupils.find((each) => each.name === name);
  const signIn = async (name, client = newClient()) => {
    await client.ok("POST", `${path}/sign-in`, { personalCode: pupil(name).personalCode });
    return client;
  };
  const marks = () => teacher.get(`${path}/marks`);
  return {
    ...made,
    teacher,
    path,
    pupil,
    signIn,
    marks,
    host: (options) => teacher.create({ class: made.code, ...options }),
    change: (type, fields) => teacher.ok("POST", `${path}/${type}`, fields),
    /** Each pupil's marks as "won/played", by name. */
    async table() {
      const cell = (mark) => mark && `${mark.won}/${mark.played}${mark.late ? " late" : ""}`;
      return Object.fromEntries(
        (await marks()).pupils.map((each) => [each.name, each.marks.map(cell)]),
      );
    },
  };
}

/** Plays homework words in turn: each is the letters to guess, or "" to give up. */
export async function doHomework(client, code, ...words) {
  for (const letters of words) {
    await client.do(code, "play");
    await (letters ? client.guesses(code, letters) : client.do(code, "skip"));
  }
}

/** Spells homework words in turn: each is its tries, with commas between them. */
export async function spellHomework(client, code, ...words) {
  for (const tries of words) {
    await client.do(code, "play");
    for (const word of tries.split(",")) await client.do(code, "solve", { word });
  }
}
