// What release 1 (commit 94226dd) was made to store. See ../recorder.js.
import {
  call,
  fileOf,
  finish,
  folderIn,
  freeze,
  get,
  linkFrom,
  newGame,
  pass,
  post,
} from "../recorder.js";

// Turns on words.txt: mid-word, with a queue and a set word.
const turns = await newGame("Mum", { startAt: 6 });
await turns.play("Mum");
await turns.guess("Mum", "hh1Hzzeron");
const inKv = await turns.send("Mum", "save", { filename: "family" });
await turns.play("Mum", "Gran");
await turns.play("Kit");
await turns.guess("Mum", "qwxyz😀");
await turns.guess("Kit", "tz");
await turns.send("Kit", "guess", { letter: "q", id: "resent" });
await turns.play("Dad");
await turns.play("Mum");
await turns.send("Uncle", "set-word", { word: "Ice cream", clue: "Cold" });

// Turns on a shuffled list of the host's, and on a pack.
const shuffled = await newGame("Dad", { words: "a\nb\nc\nd\ne", shuffle: true });
for (let count = 0; count < 2; count++) {
  await shuffled.play("Dad");
  await shuffled.send("Dad", "skip");
}
const pack = await newGame("Dad", { pack: "spanish" });
await pack.play("Dad");
await pack.guess("Dad", "a");

// A race: one word closed and one open, with twins, a removed pupil, a left name and a lock.
const race = await newGame("Teacher", {
  format: "race",
  title: "Week 2",
  language: "es",
  startAt: 1,
  words: "sol - sun\nniño - un niño, a boy\ncafé - coffee\nmar - sea",
});
for (const [who, name] of [["Mia"], ["Twin", "Mia"], ["Rude"], ["Leo", "Loe"], ["Leo"]])
  await race.play(who, name);
await race.send("Teacher", "deal");
await race.guess("Mia", "niño");
await race.guess("Twin", "abcdef");
await race.guess("Rude", "nz");
await race.send("Teacher", "deal");
await race.send("Teacher", "remove", { player: 3 });
await race.send("Teacher", "lock", { locked: true });
await race.guess("Mia", "zcafe");
await race.guess("Twin", "Ex");

const dealt = await newGame("Teacher", { format: "race" });
await dealt.play("Mia");
await dealt.send("Teacher", "deal");
await dealt.guess("Mia", "e");

// Homework on a shared device, with one pupil on a second pass; and one that has ended.
const homework = await newGame("Teacher", {
  format: "homework",
  count: 2,
  shuffle: false,
  startAt: 3,
});
await homework.play("Tablet", "Ann");
await homework.guess("Tablet", "mango");
await homework.play("Tablet", "Ann");
await homework.send("Tablet", "skip");
await homework.send("Tablet", "again");
await homework.guess("Tablet", "mango");
const { personalCode } = (await homework.play("Tablet", "Bo")).homework;
await homework.guess("Tablet", "mz");

const mixed = await newGame("Teacher", { format: "homework", count: 3, maxGuesses: 1 });
await mixed.play("Mia");

const ended = await newGame("Teacher", {
  format: "homework",
  words: "σοφός\nήλιος",
  language: "el",
});
await ended.play("Leo");
await ended.guess("Leo", "ςβ");
await ended.send("Teacher", "end");

// Files that KV alone holds, and files that are still queued for it.
const sheet = await race.send("Teacher", "save", { filename: "class.csv" });
for (let rings = 0; rings < 2; rings++) {
  pass(11 * 60_000);
  for (const file of [inKv, sheet]) await post("Mum", `/api/test/ring/${folderIn(file)}`);
}
await post("Mum", "/api/test/faults", { kvDown: true });
await turns.send("Mum", "save", { filename: "family", id: "saved" });
const queued = await fileOf("Mum", "queued.txt");

const reading = { separates: "words", titles: ["Animales"], kept: ["Semana 1:"] };
await call("Teacher", "PUT", "/api/lists/Semana%201", {
  words: "Animales\nSemana 1:\ngato, perro\npez, oso",
  language: "es",
  reading,
});

// Two browsers that are linked, an unused link, and a folder that stopped halfway through its move.
const moved = await fileOf("Laptop", "class.csv");
await post("Laptop", await linkFrom("Teacher"));
await fileOf("Home", "one");
const halfway = await fileOf("Phone", "one");
await fileOf("Phone", "two");
await call("Phone", "PUT", "/api/lists/Fruit", { words: "plum" });
await post("Mum", "/api/test/faults", { movesLeft: 1 });
await post("Phone", await linkFrom("Home"));
const unused = await linkFrom("Mum");

await freeze();

await turns.look("Mum", "Kit", "Dad", "Uncle");
await turns.send("Kit", "guess", { letter: "q", id: "resent" });
await turns.guess("Kit", "iger");
await turns.guess("Dad", "iceram");
await turns.guess("Mum", "lemon");
await turns.look("Kit");

await shuffled.look("Dad");
for (let count = 0; count < 3; count++) {
  await shuffled.play("Dad");
  await shuffled.send("Dad", "skip");
}
await pack.look("Dad");
await pack.send("Dad", "skip");

await race.look("Teacher", "Mia", "Twin", "Leo", "Rude");
await race.play("Stranger");
await race.guess("Twin", "caf");
await race.guess("Leo", "bdghij");
await race.send("Teacher", "deal");
await race.guess("Mia", "mar");
await race.send("Teacher", "deal");
await race.send("Teacher", "close");
await race.look("Teacher", "Twin");
await get("Teacher", `/api/sessions/${race.code}/report`);

for (let count = 0; count < 6; count++) {
  await dealt.send("Teacher", "close");
  await dealt.send("Teacher", "deal");
}
await dealt.look("Teacher", "Mia");

await homework.look("Teacher", "Tablet");
await homework.send("Bo at home", "resume", { personalCode });
await homework.guess("Bo at home", "ango");
await homework.play("Bo at home", "Bo");
await homework.play("Tablet", "Ann");
await homework.guess("Tablet", "zebra");
await homework.look("Teacher", "Tablet");
for (let count = 0; count < 3; count++) {
  await mixed.guess("Mia", "x");
  await mixed.play("Mia");
}
await ended.look("Teacher", "Leo");

await get("Stranger", inKv.shareUrl);
await turns.send("Mum", "save", { filename: "family" });
await race.send("Laptop", "save", { filename: "class.csv" });
pass(5 * 60_000);
for (const file of [queued, halfway]) await post("Mum", `/api/test/ring/${folderIn(file)}`);
for (const { shareUrl } of [queued, moved, halfway]) await get("Stranger", shareUrl);
await get("Stranger", unused);
for (const who of ["Mum", "Teacher", "Laptop", "Home", "Phone"]) {
  const { files, lists } = await get(who, "/api/browser");
  for (const { url } of files) await get(who, url);
  for (const name of lists) await get(who, `/api/lists/${encodeURIComponent(name)}`);
}

await finish();
