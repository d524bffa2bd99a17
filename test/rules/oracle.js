export const WORDS = ["abba", "cab", "dad"];
export const SET_WORD = "bad";
export const MISSES = 3;

/**
 * The rules again, as plainly as they can be put, for browsers that each have one name. Each move
 * returns whether it is allowed.
 */
export function oracle(format, rules) {
  const [boards, results, dealtTo, joined, out] = [{}, [], {}, new Set(), new Set()];
  let [queue, finishing, dealt, open, locked, ended] = [[], [], 0, false, false, false];
  let [turn, setter, wordFrom] = [];
  const blank = (name, word) => ({ name, word, letters: [], misses: 0, status: "playing" });
  const playing = (name) => boards[name]?.status === "playing";
  const present = () => [...joined].filter((name) => !out.has(name));
  const record = ({ name, word, status, misses }) =>
    results.push(`${name} ${word} ${status} ${misses}`);

  function close() {
    if (!open) return;
    const cutOff = [...joined].filter(playing).map((name) => boards[name]);
    for (const board of cutOff) board.status = "unfinished";
    for (const board of [...finishing, ...cutOff.filter(({ letters }) => letters.length)]) {
      record(board);
    }
    [open, finishing] = [false, []];
  }
  function start(name) {
    const getsSetWord = setter && setter !== name;
    boards[name] = blank(name, getsSetWord ? SET_WORD : WORDS[dealt++ % 3]);
    [turn, wordFrom] = [name, getsSetWord ? setter : undefined];
    if (getsSetWord) setter = undefined;
  }
  function settle() {
    if (format === "race" && present().length && !present().some(playing)) close();
    const waitsForWord = queue.length === 1 && queue[0] === wordFrom && !setter && !out.has(turn);
    if (queue.length && !playing(turn) && !waitsForWord) start(queue.shift());
  }
  function finish(name, status) {
    boards[name].status = status;
    if (format === "race") finishing.push(boards[name]);
    else record(boards[name]);
    return true;
  }

  const byPlayer = {
    play(name) {
      if (locked && !joined.has(name)) return false;
      joined.add(name);
      if (format === "race") {
        const late = {
          ...blank(name, WORDS[(dealt - 1) % 3]),
          status: open ? "playing" : "unfinished",
        };
        boards[name] ??= dealt ? late : null;
      } else if (playing(name)) return true;
      else if (format === "homework") {
        dealtTo[name] ??= 0;
        if (dealtTo[name] < 3) boards[name] = blank(name, WORDS[dealtTo[name]++]);
      } else if (!playing(turn) && queue.every((waiting) => waiting === name)) {
        queue = [];
        start(name);
      } else if (!queue.includes(name)) queue.push(name);
      return true;
    },
    "set-word"(name) {
      if (format !== "turns" || (setter ?? name) !== name || (locked && !joined.has(name)))
        return false;
      setter = name;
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

  const byHost = {
    deal() {
      if (format !== "race" || ended) return false;
      close();
      for (const name of joined) boards[name] = blank(name, WORDS[dealt % 3]);
      [dealt, open] = [dealt + 1, true];
      return true;
    },
    lock(_name, _letter, on) {
      locked = on;
      return true;
    },
    remove(name) {
      if (!joined.has(name)) return false;
      if (format === "turns" && playing(name)) finish(name, "unfinished");
      if (setter === name) setter = undefined;
      queue = queue.filter((waiting) => waiting !== name);
      out.add(name);
      return true;
    },
    end() {
      close();
      for (const name of [...joined].filter(playing)) {
        if (format === "turns" || boards[name].letters.length) finish(name, "unfinished");
        else boards[name].status = "unfinished";
      }
      [queue, setter, ended] = [[], undefined, true];
      return true;
    },
  };

  return {
    results,
    idOf: (name) => [...joined].indexOf(name) + 1 || 99,
    isByHost: (type) => type in byHost,
    move(type, name, ...more) {
      const allowed =
        type in byHost
          ? byHost[type](name, ...more)
          : !ended && !out.has(name) && byPlayer[type](name, ...more);
      if (allowed) settle();
      return allowed;
    },
    /** What that browser is shown of its round. */
    shown(name) {
      if (out.has(name)) return "removed";
      const board = boards[format === "turns" ? turn : name];
      if (!board) return null;
      const { word, letters, misses, status } = board;
      const starWord = word.replace(/./g, (letter) => (letters.includes(letter) ? letter : "*"));
      const hidden = status === "playing" || (open && status !== "won");
      return [board.name, starWord, letters, misses, status, hidden ? undefined : word];
    },
  };
}
