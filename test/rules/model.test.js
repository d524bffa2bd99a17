import { expect, test } from "vitest";
import { Refusal } from "../../worker/common/refusal";
import { seededRandom, summary, table } from "./table.js";

const WORDS = ["abba", "cab", "dad"];
const NAMES = ["Ann", "Bo", "Cy"];
const MISSES = 3;

/** The rules again, as plainly as they can be put. Each move returns whether it is allowed. */
function oracle(format, rules) {
  const [boards, results, queue, dealtTo] = [{}, [], [], { Ann: 0, Bo: 0, Cy: 0 }];
  let [dealt, open, turn] = [0, false, undefined];
  const blank = (name, index) => ({
    name,
    word: WORDS[index % 3],
    letters: [],
    misses: 0,
    status: "playing",
  });
  const playing = (name) => boards[name]?.status === "playing";
  const record = ({ name, word, status, misses }) =>
    results.push(`${name} ${word} ${status} ${misses}`);
  const ended = [];
  const close = () => {
    for (const name in boards)
      if (open && playing(name)) ended.push(Object.assign(boards[name], { status: "unfinished" }));
    for (const board of ended.splice(0)) if (board.letters.length) record(board);
    open = false;
  };
  const start = (name) => {
    turn = name;
    if (name) boards[name] = blank(name, dealt++);
  };
  const finish = (name, status) => {
    boards[name].status = status;
    if (format !== "race") record(boards[name]);
    else if (ended.push(boards[name]) === Object.keys(boards).length) close();
    if (format === "turns" && queue.length) start(queue.shift());
    return true;
  };
  return {
    results,
    shown: (name) => boards[format === "turns" ? turn : name],
    hidden: (board) => board.status === "playing" || (open && board.status !== "won"),
    play(name) {
      if (format === "race")
        boards[name] ??= dealt
          ? { ...blank(name, dealt - 1), status: open ? "playing" : "unfinished" }
          : null;
      else if (playing(name)) return true;
      else if (format === "turns")
        playing(turn) ? queue.includes(name) || queue.push(name) : start(name);
      else if (dealtTo[name] < 3) boards[name] = blank(name, dealtTo[name]++);
      return true;
    },
    deal() {
      if (format !== "race") return false;
      close();
      for (const name in boards) boards[name] = blank(name, dealt);
      [dealt, open] = [dealt + 1, true];
      return true;
    },
    skip: (name) => playing(name) && finish(name, "unfinished"),
    guess(name, typed) {
      if (!playing(name) || !/^\S$/.test(typed)) return false;
      const board = boards[name];
      const letter = rules === "forgiving" ? typed.toLowerCase() : typed;
      if (rules === "forgiving" && (!/[a-z]/.test(letter) || board.letters.includes(letter)))
        return true;
      board.letters.push(letter);
      if (!board.word.includes(letter) && ++board.misses === MISSES) return finish(name, "lost");
      return ![...board.word].every((each) => board.letters.includes(each)) || finish(name, "won");
    },
  };
}

function expectedRound(model, name) {
  const board = model.shown(name);
  if (!board) return null;
  const starWord = board.word.replace(/./g, (letter) =>
    board.letters.includes(letter) ? letter : "*",
  );
  return [
    board.name,
    starWord,
    board.letters,
    board.misses,
    board.status,
    model.hidden(board) ? undefined : board.word,
  ];
}

const FORMATS = ["turns", "race", "homework"];

test.each(
  FORMATS.flatMap((format) => [
    [format, "classic"],
    [format, "forgiving"],
  ]),
)("500 random games of %s under %s rules agree with the oracle", (format, rules) => {
  const random = seededRandom(format.length + rules.length);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  let rounds = 0;
  for (let count = 0; count < 500; count++) {
    const game = table({ format, rules, maxGuesses: MISSES, words: WORDS.join("\n") });
    const model = oracle(format, rules);
    for (let step = 0; step < 60; step++) {
      const type = pick([
        ...Array(14).fill("guess"),
        "play",
        "play",
        "play",
        "play",
        "skip",
        "deal",
      ]);
      const [name, letter] = [pick(NAMES), pick([..."aabbcdzxA1 ", "ab"])];
      const send = () =>
        game.send(type === "deal" ? "host" : name, type, { name, letter, id: `${step}` });
      let allowed = true;
      try {
        send();
        if (random() < 0.1) send();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        allowed = false;
      }
      const actual = NAMES.map((each) => game.view(each).round).map(
        (r) => r && [r.name, r.starWord, r.letters, r.incorrectCount, r.status, r.word],
      );
      const expected = [model[type](name, letter), NAMES.map((each) => expectedRound(model, each))];
      // Comparing as text first keeps 30,000 steps quick.
      if (JSON.stringify([allowed, actual]) !== JSON.stringify(expected)) {
        expect([allowed, actual], `game ${count}, step ${step}`).toEqual(expected);
      }
    }
    expect(summary(game.results())).toEqual(model.results);
    rounds += model.results.length;
  }
  expect(rounds).toBeGreaterThan(1000);
});
