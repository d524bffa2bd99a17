import type { Label, Limit, RateKind } from "#common/protocol/errors";
import { coded } from "#common/protocol/errors";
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
  ...coded("bad_request", {
    labelLength: wrongLength,
    labelControl: ({ label }: { label: Label }) => WITH_CONTROLS[label],
    hintsOff: () => t`This game has no hints.`,
    notToday: () => t`That date is not today anywhere. Check this device’s date and time.`,
  }),
  ...coded("too_fast", {
    tooFast: ({ kind }: { kind: RateKind }) => TOO_FAST[kind],
    tooManyFrames: () => t`Too many frames. Reconnect, and slow down.`,
  }),
  ...coded("unavailable", {
    allowanceSpent: () => {
      const midnight = new Date(Math.ceil(Date.now() / DAY_MS) * DAY_MS);
      const time = midnight.toLocaleTimeString(locale, { timeStyle: "short" });
      return t`This site has used up its allowance for today. Your connection is fine, and your games are kept. It resets at ${time} (midnight UTC).`;
    },
    storageFull: () =>
      t`This site’s storage is full. Your connection is fine. Tell whoever runs the site.`,
    overloaded: () =>
      t`The server is too busy just now. Your connection is fine. Wait a little and try again.`,
    updating: () => t`The game is being updated. It will go on by itself in a few minutes.`,
    newerData: () =>
      t`This was stored by a newer version of the game. Update the server to open it.`,
  }),
  ...coded("no_cookie", {
    signedOut: () => t`This browser has been signed out. Reload the page.`,
    noCookie: () =>
      t`The game needs a cookie to know who is playing. Allow cookies for this site, then reload.`,
  }),
  ...coded("internal", {
    internal: () => t`Something went wrong on our side. Try again.`,
    interrupted: () => t`Something went wrong on our side. Try again.`,
  }),
  ...coded("not_found", {
    noSuchAddress: () => t`There is nothing at this address. Check it.`,
    noSuchSession: () => t`There is no game with that code. Check it, or start a new game.`,
    noSuchPersonalCode: () => t`Nobody here has that personal code. Ask the host to look it up.`,
    noSuchClass: () => t`There is no class with that code. Check it with your teacher.`,
    noSuchPupil: () => t`That pupil is not in this class.`,
    noSuchPupilCode: () =>
      t`Nobody in this class has that personal code. Check your card, or ask your teacher.`,
  }),
  ...coded("too_large", {
    frameTooLarge: ({ limit }: Limit) => t`A frame can be ${limit / 1000} kB. Send less.`,
    bodyTooLarge: ({ limit }: Limit) => t`This request can be ${limit / 1000} kB. Send less.`,
  }),
  ...coded("not_now", {
    nameKnownHere: nameKnown,
    hintWouldLose: () => t`A letter costs a miss, and this is the last one.`,
    hintWouldFinish: () => t`Only one letter is left to find.`,
    noMoreWords: () => t`That was the last word. Play again in a new game.`,
    hadAllWords: ({ name }: { name: string }) =>
      t`${name} has had every word. It is someone else’s turn.`,
    sitsOut: () => t`Someone has played this word on this device. You play from the next word.`,
    noRound: () => t`No round is being played. Start one, or wait for the next word.`,
    notInQueue: () => t`You are not in the queue.`,
    wordAlreadySet: () => t`Someone else has set the next word. Wait until it is played.`,
    wordIsBegun: () => t`They have begun guessing, so the word cannot be changed.`,
    noWordSet: () => t`Set a word first.`,
    listUnfinished: () => t`Finish the list before you go through it again.`,
    nothingMissed: () => t`No word has been missed yet.`,
    namePicked: () => t`Someone has picked that name. If it is yours, tell your teacher.`,
    signedInAlready: () =>
      t`A pupil is signed in on this device. To change pupil, use a personal code.`,
    oneGoAtTest: () => t`A test has only one go.`,
    testFirst: () => t`Finish your test first.`,
    nothingToPractise: () => t`You have no words to practise.`,
  }),
  ...coded("ended", {
    nameUnknownHere: () =>
      t`Nobody of that name has played on this device. Check it, or use your personal code.`,
    ended: () => t`This game has ended. Start a new one.`,
  }),
  ...coded("bad_guess", {
    emptyGuess: () => t`That is no guess. Enter a letter.`,
    severalLetters: () => t`Enter one letter at a time.`,
    notAWord: ({ limit }: Limit) => t`Enter the whole word, in up to ${limit} characters.`,
  }),
  ...coded("not_host", {
    notHost: () => t`Only the host can do that.`,
    notTeacher: () => t`Only the teacher of this class can do that.`,
    noLongerTeacher: () =>
      t`The teacher who made this class has removed you from it. Ask them if you need a new link.`,
  }),
  ...coded("not_yours", {
    notJoined: () => t`Join with your name first.`,
    notYourTurn: ({ name }: { name: string }) => t`It is ${name}'s turn. Wait for your own.`,
    mayNotSkip: ({ seconds }: { seconds: number }) =>
      t`Only the player, the host, or someone who is waiting after ${seconds} idle seconds can skip.`,
    notInClass: () => t`This is for the pupils of a class. Sign in with your personal code.`,
    notYourHomework: ({ classCode }: { classCode: string }) =>
      t`To find your homework, go to class ${classCode}.`,
    othersPractice: ({ classCode }: { classCode: string }) =>
      t`This practice belongs to a pupil who is not signed in here. Sign in to class ${classCode}.`,
    othersGame: ({ isDaily }: { isDaily: boolean }) =>
      isDaily
        ? t`This is someone else’s game of today’s word.`
        : t`This game is someone else’s, and is played alone.`,
    othersSpellings: () => t`These spellings are kept on another device.`,
  }),
  ...coded("locked", {
    locked: () => t`This game is locked. Ask the host to unlock it.`,
    pickingClosed: () =>
      t`Names cannot be picked just now. Use your personal code, or ask your teacher.`,
  }),
  ...coded("removed", {
    removed: () => t`The host removed you from this game. Ask them what to do.`,
  }),
  ...coded("moved_on", { movedOn: () => t`Play has moved on. Look at the board and try again.` }),
  ...coded("limit", {
    tooManyPlayers: ({ limit }: Limit) =>
      t`A game holds ${thousands(limit)} players. Start another game.`,
    tooManyNames: ({ limit }: Limit) =>
      t`One device can bring ${limit} names into a game. Use another device.`,
    tooManyBrowsers: ({ limit }: Limit) =>
      t`A game holds ${thousands(limit)} browsers. Start another game.`,
    tooManyRounds: ({ limit }: Limit) =>
      t`A game holds ${thousands(limit)} rounds. Save the results and start a new game.`,
  }),
};
