import type { Label, Limit, RateKind } from "#common/protocol/errors";
import { DAY_MS } from "#common/protocol/limits";
import { thousands } from "#common/text/text";
import { locale, t } from "#i18n";

function wrongLength({ label, limit }: Limit & { label: Label }): string {
  return {
    name: t`A name has 1 to ${limit} characters.`,
    filename: t`A filename has 1 to ${limit} characters.`,
    "list name": t`A list name has 1 to ${limit} characters.`,
    "class name": t`A class name has 1 to ${limit} characters.`,
    group: t`A group’s name has 1 to ${limit} characters.`,
    title: t`A title has 1 to ${limit} characters.`,
  }[label];
}

function nameKnown({ names }: { names: string[] }): string {
  const name = new Intl.ListFormat(locale, { type: "disjunction" }).format(names);
  return t`${name} has played on this device. Is that you?`;
}

const WITH_CONTROLS: Record<Label, string> = {
  name: t`A name cannot have control characters.`,
  filename: t`A filename cannot have control characters.`,
  "list name": t`A list name cannot have control characters.`,
  "class name": t`A class name cannot have control characters.`,
  group: t`A name cannot have control characters.`,
  title: t`A title cannot have control characters.`,
};

const TOO_FAST: Record<RateKind, string> = {
  requests: t`Too many requests in one minute. Wait a minute and try again.`,
  "new games": t`Too many new games in one minute. Wait a minute and try again.`,
  codes: t`Too many codes in one minute. Wait a minute and try again.`,
  "personal codes": t`Too many personal codes in one minute. Wait a minute and try again.`,
  saves: t`Too many saves in one minute. Wait a minute and try again.`,
};

/** What anyone may be told. A pupil's page fetches no others. */
export const TO_PLAYERS = {
  labelLength: ["bad_request", wrongLength],
  labelControl: ["bad_request", ({ label }: { label: Label }) => WITH_CONTROLS[label]],
  tooFast: ["too_fast", ({ kind }: { kind: RateKind }) => TOO_FAST[kind]],
  allowanceSpent: [
    "unavailable",
    () => {
      const midnight = new Date(Math.ceil(Date.now() / DAY_MS) * DAY_MS);
      const time = midnight.toLocaleTimeString(locale, { timeStyle: "short" });
      return t`This site has used up its allowance for today. Your connection is fine, and your games are kept. It resets at ${time} (midnight UTC).`;
    },
  ],
  storageFull: [
    "unavailable",
    () => t`This site’s storage is full. Your connection is fine. Tell whoever runs the site.`,
  ],
  overloaded: [
    "unavailable",
    () => t`The server is too busy just now. Your connection is fine. Wait a little and try again.`,
  ],
  signedOut: ["no_cookie", () => t`This browser has been signed out. Reload the page.`],
  noCookie: [
    "no_cookie",
    () =>
      t`The game needs a cookie to know who is playing. Allow cookies for this site, then reload.`,
  ],
  tooManyFrames: ["too_fast", () => t`Too many frames. Reconnect, and slow down.`],
  internal: ["internal", () => t`Something went wrong on our side. Try again.`],
  interrupted: ["internal", () => t`Something went wrong on our side. Try again.`],
  updating: [
    "unavailable",
    () => t`The game is being updated. It will go on by itself in a few minutes.`,
  ],
  newerData: [
    "unavailable",
    () => t`This was stored by a newer version of the game. Update the server to open it.`,
  ],
  noSuchAddress: ["not_found", () => t`There is nothing at this address. Check it.`],
  frameTooLarge: [
    "too_large",
    ({ limit }: Limit) => t`A frame can be ${limit / 1000} kB. Send less.`,
  ],
  bodyTooLarge: [
    "too_large",
    ({ limit }: Limit) => t`This request can be ${limit / 1000} kB. Send less.`,
  ],
  noSuchSession: [
    "not_found",
    () => t`There is no game with that code. Check it, or start a new game.`,
  ],
  noSuchPersonalCode: [
    "not_found",
    () => t`Nobody here has that personal code. Ask the host to look it up.`,
  ],
  nameKnownHere: ["not_now", nameKnown],
  nameUnknownHere: [
    "ended",
    () => t`Nobody of that name has played on this device. Check it, or use your personal code.`,
  ],
  emptyGuess: ["bad_guess", () => t`That is no guess. Enter a letter.`],
  severalLetters: ["bad_guess", () => t`Enter one letter at a time.`],
  notAWord: [
    "bad_guess",
    ({ limit }: Limit) => t`Enter the whole word, in up to ${limit} characters.`,
  ],
  hintsOff: ["bad_request", () => t`This game has no hints.`],
  hintWouldLose: ["not_now", () => t`A letter costs a miss, and this is the last one.`],
  hintWouldFinish: ["not_now", () => t`Only one letter is left to find.`],
  noMoreWords: ["not_now", () => t`That was the last word. Play again in a new game.`],
  hadAllWords: [
    "not_now",
    ({ name }: { name: string }) => t`${name} has had every word. It is someone else’s turn.`,
  ],
  notHost: ["not_host", () => t`Only the host can do that.`],
  notJoined: ["not_yours", () => t`Join with your name first.`],
  notYourTurn: [
    "not_yours",
    ({ name }: { name: string }) => t`It is ${name}'s turn. Wait for your own.`,
  ],
  mayNotSkip: [
    "not_yours",
    ({ seconds }: { seconds: number }) =>
      t`Only the player, the host, or someone who is waiting after ${seconds} idle seconds can skip.`,
  ],
  locked: ["locked", () => t`This game is locked. Ask the host to unlock it.`],
  removed: ["removed", () => t`The host removed you from this game. Ask them what to do.`],
  movedOn: ["moved_on", () => t`Play has moved on. Look at the board and try again.`],
  ended: ["ended", () => t`This game has ended. Start a new one.`],
  sitsOut: [
    "not_now",
    () => t`Someone has played this word on this device. You play from the next word.`,
  ],
  noRound: ["not_now", () => t`No round is being played. Start one, or wait for the next word.`],
  notInQueue: ["not_now", () => t`You are not in the queue.`],
  wordAlreadySet: [
    "not_now",
    () => t`Someone else has set the next word. Wait until it is played.`,
  ],
  wordIsBegun: ["not_now", () => t`They have begun guessing, so the word cannot be changed.`],
  noWordSet: ["not_now", () => t`Set a word first.`],
  listUnfinished: ["not_now", () => t`Finish the list before you go through it again.`],
  nothingMissed: ["not_now", () => t`No word has been missed yet.`],
  tooManyPlayers: [
    "limit",
    ({ limit }: Limit) => t`A game holds ${thousands(limit)} players. Start another game.`,
  ],
  tooManyNames: [
    "limit",
    ({ limit }: Limit) => t`One device can bring ${limit} names into a game. Use another device.`,
  ],
  tooManyBrowsers: [
    "limit",
    ({ limit }: Limit) => t`A game holds ${thousands(limit)} browsers. Start another game.`,
  ],
  tooManyRounds: [
    "limit",
    ({ limit }: Limit) =>
      t`A game holds ${thousands(limit)} rounds. Save the results and start a new game.`,
  ],
  noSuchClass: [
    "not_found",
    () => t`There is no class with that code. Check it with your teacher.`,
  ],
  noSuchPupil: ["not_found", () => t`That pupil is not in this class.`],
  noSuchPupilCode: [
    "not_found",
    () => t`Nobody in this class has that personal code. Check your card, or ask your teacher.`,
  ],
  notTeacher: ["not_host", () => t`Only the teacher of this class can do that.`],
  noLongerTeacher: [
    "not_host",
    () =>
      t`The teacher who made this class has removed you from it. Ask them if you need a new link.`,
  ],
  notInClass: [
    "not_yours",
    () => t`This is for the pupils of a class. Sign in with your personal code.`,
  ],
  notYourHomework: [
    "not_yours",
    ({ classCode }: { classCode: string }) => t`To find your homework, go to class ${classCode}.`,
  ],
  othersPractice: [
    "not_yours",
    ({ classCode }: { classCode: string }) =>
      t`This practice belongs to a pupil who is not signed in here. Sign in to class ${classCode}.`,
  ],
  othersGame: [
    "not_yours",
    ({ isDaily }: { isDaily: boolean }) =>
      isDaily
        ? t`This is someone else’s game of today’s word.`
        : t`This game is someone else’s, and is played alone.`,
  ],
  notToday: [
    "bad_request",
    () => t`That date is not today anywhere. Check this device’s date and time.`,
  ],
  pickingClosed: [
    "locked",
    () => t`Names cannot be picked just now. Use your personal code, or ask your teacher.`,
  ],
  namePicked: [
    "not_now",
    () => t`Someone has picked that name. If it is yours, tell your teacher.`,
  ],
  signedInAlready: [
    "not_now",
    () => t`A pupil is signed in on this device. To change pupil, use a personal code.`,
  ],
  oneGoAtTest: ["not_now", () => t`A test has only one go.`],
  testFirst: ["not_now", () => t`Finish your test first.`],
  othersSpellings: ["not_yours", () => t`These spellings are kept on another device.`],
  nothingToPractise: ["not_now", () => t`You have no words to practise.`],
} as const;
