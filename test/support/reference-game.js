/** The reference game. Each step is a guess, then the star word and the misses after it. */
const round = (name, word, status, steps) => ({
  name,
  word,
  status,
  guesses: steps.split(", ").map((step) => {
    const [letter, starWord, misses] = step.split(" ");
    return { letter, starWord, incorrectCount: Number(misses) };
  }),
});

export const ROUNDS = [
  round(
    "Tami",
    "tiger",
    "lost",
    "t t**** 0, 1 t**** 1, $ t**** 2, w t**** 3, G t**** 4, g t*g** 4, w t*g** 5, z t*g** 6",
  ),
  round(
    "Gio",
    "programming",
    "won",
    "m ******mm*** 0, R ******mm*** 1, r *r**r*mm*** 1, g *r*gr*mm**g 1, p pr*gr*mm**g 1, " +
      "o progr*mm**g 1, n progr*mm*ng 1, i progr*mming 1, z progr*mming 2, a programming 2",
  ),
  round(
    "Nia",
    "communication",
    "won",
    "c c******c***** 0, m c*mm***c***** 0, o comm***c***o* 0, u commu**c***o* 0, " +
      "n commun*c***on 0, t commun*c*t*on 0, u commun*c*t*on 0, k commun*c*t*on 1, " +
      "i communic*tion 1, a communication 1",
  ),
];

export const FILE = `***********************************
Name   won or lost   incorrect count
Tami   0             6
Gio    1             2
Nia    1             1
`;
