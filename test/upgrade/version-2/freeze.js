// What release 2 (commit fc96dad) was made to store. See ../recorder.js.
import {
  call,
  cookies,
  fileOf,
  finish,
  folderIn,
  freeze,
  gameOf,
  get,
  linkFrom,
  newGame,
  pass,
  post,
} from "../recorder.js";

const DAY = 86_400_000;

/** Each word is the letters to guess until it is over, or "" to give up. */
async function doHomework(game, who, ...words) {
  for (const letters of words) {
    await game.send(who, "play");
    if (!letters) await game.send(who, "skip");
    for (const letter of letters)
      if ((await game.send(who, "guess", { letter })).round.status !== "playing") break;
  }
}

// A class with two weeks of marks. Cy has a shared tablet, and Zed has been deleted.
const classRequest = {
  id: "4B",
  name: "4B",
  pupils: ["Ann", "Bo", "Cy", "Di", "Zed"],
  timeZone: "Europe/Berlin",
};
const { code: classCode, pupils } = await post("Teacher", "/api/classes", classRequest);
const fourB = `/api/classes/${classCode}`;
const signIn = (who, name = who) =>
  post(
    who,
    `${fourB}/sign-in`,
    pupils.find((pupil) => pupil.name === name),
  );
for (const name of ["Ann", "Bo", "Zed"]) await signIn(name);
await signIn("Tablet", "Cy");
const set = (options) => newGame("Teacher", { class: classCode, ...options });

const week1 = await set({
  format: "homework",
  title: "Week 1",
  due: "2026-09-15",
  words: "cat - a pet\ndog - it barks\nowl - The owl hoots",
});
await doHomework(week1, "Ann", "cat", "", "qxzjkv");
await doHomework(week1, "Zed", "cat");
pass(3 * DAY);
await doHomework(week1, "Bo", "cat", "dog");
await week1.send("Bo", "play");
await week1.send("Bo", "hint");
await week1.guess("Bo", "wl");
await week1.send("Teacher", "end");

const german = await set({ language: "de", title: "Deutsch", count: 2, words: "Hund\nMaus" });
for (const who of ["Ann", "Bo", "Tablet"]) await german.send(who, "play");
for (const letters of ["hund", "maus"]) {
  await german.send("Teacher", "deal");
  await german.guess("Ann", letters);
  await german.guess("Bo", "qxzjkv");
  await german.guess("Tablet", "u");
  await german.send("Teacher", "close");
}
await post("Teacher", `${fourB}/delete-pupil`, { pupil: 5 });
await post("Teacher", `${fourB}/rename-pupil`, { id: "renamed", pupil: 4, name: "Dina" });

// One practice that is finished, and one that is not.
await doHomework(gameOf(await post("Ann", `${fourB}/practice`)), "Ann", "dogwl", "dogwl");
pass(DAY);
const practice = gameOf(await post("Ann", `${fourB}/practice`));
await practice.guess("Ann", "o");

// The class's homework and race, each mid-word. Their marks have yet to be collected.
const homeworkRequest = { id: "week 2", format: "homework", title: "Week 2", words: "sun\nmoon" };
await get("Teacher", `${fourB}/marks`);
const week2 = await set(homeworkRequest);
await doHomework(week2, "Ann", "sun", "mz");
await doHomework(week2, "Tablet", "");
const race = await set({ title: "Friday", words: "fig - The fig is sweet\npear\nplum" });
for (const who of ["Ann", "Bo", "Tablet"]) await race.send(who, "play");
await race.send("Teacher", "deal");
await race.guess("Ann", "fig");
await race.guess("Bo", "fz");
await race.guess("Tablet", "i");
await signIn("Tablet", "Di");
await race.send("Tablet", "play");

// Another teacher's homework has one word twice, and was tried again.
const other = await post("Colleague", "/api/classes", { name: "5C", pupils: ["Eve"] });
await post("Eve", `/api/classes/${other.code}/sign-in`, other.pupils[0]);
const entries = ["cat", "dog", "cat"].map((word) => ({ word }));
const twice = await newGame("Colleague", { class: other.code, format: "homework", entries });
await doHomework(twice, "Eve", "cat", "", "cat");
await twice.send("Eve", "again", { missed: true });
await twice.guess("Eve", "dog");
await get("Colleague", `/api/classes/${other.code}/marks`);

// Turns mid-word with a set word, and teams mid-word.
const turns = await newGame("Mum", { rules: "forgiving", language: "fr", words: "été\nhiver" });
await turns.play("Mum");
await turns.guess("Mum", "ez");
await turns.send("Mum", "solve", { word: "été" });
await turns.send("Gran", "set-word", { word: "glace", clue: "Une glace froide", from: "Gran" });
await turns.play("Kit");
await turns.send("Kit", "guess", { letter: "q", id: "resent" });
await turns.play("Mum");
const saved = await turns.send("Mum", "save", { filename: "family", id: "saved" });

const teams = await newGame("Dad", {
  format: "teams",
  teams: ["Red", "Blue"],
  count: 2,
  words: "kiwi\nlime",
});
await teams.send("Dad", "deal");
await teams.guess("Dad", "kziw");
await teams.send("Dad", "deal");
await teams.guess("Dad", "lq");

// Homework with no class: a duplicate has been merged, and a pupil is on a pass at her missed words.
const homework = await newGame("Dad", { format: "homework", words: "ant\nbee" });
for (const [who, letters] of [
  ["Mia", "ant"],
  ["Mia", "qxzjkv"],
  ["Spare", "ant"],
]) {
  await homework.play(who, "Mia");
  await homework.guess(who, letters);
}
await homework.send("Dad", "merge", { player: 2, into: 1 });
await homework.send("Mia", "again", { missed: true });
await homework.guess("Mia", "b");

// A chain of sequels: a race, its missed words, and those played again. One pupil is kept out.
const first = await newGame("Dad", { format: "race", count: 1, words: "elm\noak\nash" });
for (const who of ["Mia", "Leo", "Rude"]) await first.play(who);
await first.send("Dad", "remove", { player: 3 });
await first.send("Dad", "deal");
await first.guess("Mia", "elm");
await first.guess("Leo", "qxzjkv");
const second = gameOf(await first.send("Dad", "revise", { id: "revised" }));
await second.send("Dad", "deal");
for (const who of ["Mia", "Leo"]) await second.guess(who, "elm");
const third = gameOf(await second.send("Dad", "replay"));
await third.send("Dad", "deal");
await third.guess("Leo", "ez");

// Lists that are kept as text and as a table, and one that is shared.
const keep = (name, list) => call("Teacher", "PUT", `/api/lists/${name}`, list);
await keep("Text", {
  words: "Animales\ngato, perro\npez, oso",
  language: "es",
  reading: { separates: "words", titles: ["Animales"] },
});
await keep("Notation", { words: "content(e) - happy\nbeau / belle - handsome", language: "fr" });
await keep("Table", {
  table: {
    rows: [
      { cells: ["Week 1"], leftOut: "heading" },
      { cells: ["1", "rain", "wet"] },
      { cells: ["2", "snow", "cold"] },
    ],
    wordColumn: 2,
    clueColumn: 3,
  },
});
const shared = await post("Teacher", "/api/lists/Table/share");

// A file that KV alone holds, a key, a linked browser that brought its things, and two that have ended.
const moved = await fileOf("Laptop", "class.csv");
for (let rings = 0; rings < 2; rings++) {
  pass(11 * 60_000);
  await post("Mum", `/api/test/ring/${folderIn(moved)}`);
}
await post("Laptop", await linkFrom("Teacher"));
const key = `/api/device-links/${(await post("Teacher", "/api/key")).code}`;
for (const who of ["Lost", "Library"]) await post(who, key);
await race.look("Laptop", "Lost");
const lost = (await get("Lost", "/api/browsers")).browsers.find(({ isThis }) => isThis);
await call("Teacher", "DELETE", `/api/browsers/${lost.id}`);
const forgotten = cookies.Library;
await call("Library", "DELETE", "/api/browser");
cookies.Library = forgotten;
const unused = await linkFrom("Mum");

await freeze();

async function lookAtClass() {
  for (const part of ["", "/marks", "/marks.csv"]) await get("Teacher", fourB + part);
  for (const who of ["Ann", "Bo", "Tablet", "Zed"]) await get(who, fourB);
}
await lookAtClass();
await post("Teacher", "/api/classes", classRequest);
await post("Teacher", `${fourB}/rename-pupil`, { id: "renamed", pupil: 4, name: "Again" });
await set(homeworkRequest);
await week1.look("Teacher", "Ann", "Bo");
await german.look("Teacher", "Ann");
await practice.look("Ann", "Bo");
await doHomework(practice, "Ann", "dogwl", "dogwl");
await week2.look("Laptop", "Ann");
await week2.guess("Ann", "on");
await race.look("Teacher", "Ann", "Bo", "Tablet");
await race.guess("Bo", "ig");
await race.send("Teacher", "deal");
await race.guess("Tablet", "pear");
await race.send("Teacher", "end");
await get("Teacher", `/api/sessions/${race.code}/report`);
await signIn("Home", "Bo");
await lookAtClass();

await turns.look("Mum", "Kit", "Gran");
await turns.send("Kit", "guess", { letter: "q", id: "resent" });
await turns.guess("Kit", "glace");
await turns.send("Mum", "save", { filename: "family", id: "saved" });
await turns.guess("Mum", "hiver");
await turns.send("Mum", "save", { filename: "family" });

await teams.look("Dad", "Kit");
await teams.send("Dad", "undo");
await teams.guess("Dad", "ime");

await homework.look("Dad", "Mia", "Spare");
await homework.guess("Spare", "e");
await get("Dad", `/api/sessions/${homework.code}/report`);

for (const game of [first, second, third]) await game.look("Dad", "Leo", "Rude");
await first.send("Dad", "revise", { id: "revised" });
await second.send("Dad", "replay");
for (const who of ["Mia", "Leo"]) await third.guess(who, "lme");
await third.look("Dad", "Leo");

for (const { shareUrl } of [saved, moved]) await get("Stranger", shareUrl);
await get("Stranger", shared.shareUrl.replace("/list/", "/api/shared-lists/"));
await post("Phone", key);
await post("Stranger", unused);
for (const who of ["Lost", "Library"]) await race.look(who);
for (const who of ["Mum", "Stranger", "Teacher", "Laptop", "Phone", "Lost", "Library"]) {
  const { files, lists } = await get(who, "/api/browser");
  for (const { url } of files) await get(who, url);
  for (const name of lists) await get(who, `/api/lists/${name}`);
}
await post("Laptop", "/api/recent");

await finish();
