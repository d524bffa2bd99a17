import type { Field, Limit } from "#common/protocol/errors";
import { coded } from "#common/protocol/errors";
import { t } from "#i18n";

/** About a game's host, a class's teacher, and what a person keeps. */
export const TO_HOSTS = {
  ...coded("bad_request", {
    notDate: ({ field }: Field) => t`"${field}" is a date, such as 2027-01-31.`,
    filenameSlash: () => t`A filename cannot have slashes.`,
    dotsForName: () => t`A list's name needs more than one or two dots.`,
    dueBeforeOpens: () => t`Homework cannot be due before it opens.`,
  }),
  ...coded("not_found", {
    noSuchPlayer: () => t`That player is not in this game.`,
    noSuchFile: () =>
      t`This browser has no such file. Check the name, or use the browser that saved it.`,
    noSuchList: () => t`This browser has no list of that name.`,
    noSuchBrowser: () => t`That browser is not linked to this one.`,
    deadShareLink: () => t`This share link no longer works. Ask for a new one.`,
    deadDeviceLink: () =>
      t`This code opens nothing. Check each letter. If it is right, it is too old or has ended: make a new one on the first device.`,
    noSuchGroup: ({ group }: { group: string }) =>
      t`Nobody in this class is in the group ${group}.`,
    deadTeacherLink: () =>
      t`This link has been used, or has ended. Ask your colleague for a new one.`,
  }),
  ...coded("not_now", {
    nothingToUndo: () => t`There is no move to take back.`,
    listChanged: ({ name }: { name: string }) =>
      t`${name} has been changed in another tab or browser. Replace it, or give this list another name.`,
    listExists: ({ name }: { name: string }) =>
      t`You have a list called ${name}. Choose another name.`,
    ownDeviceLink: () =>
      t`This browser has those things already. Open the link on the other device.`,
    groupExists: ({ group }: { group: string }) =>
      t`This class has, or has had, a group called ${group}. Choose another name.`,
    ownerStays: () => t`The teacher who made this class cannot leave it.`,
  }),
  ...coded("nothing_to_save", {
    nothingToSave: () => t`There is nothing to save yet. Finish a round first.`,
  }),
  ...coded("limit", {
    tooManyFiles: ({ limit }: Limit) => t`A browser can keep ${limit} files. Delete one first.`,
    tooManyLists: ({ limit }: Limit) => t`A browser can keep ${limit} lists. Delete one first.`,
    fileFull: ({ saves, bytes }: { saves: number; bytes: number }) =>
      t`A file holds ${saves} saves and ${bytes / 1e6} MB. Save under another name.`,
    tooMuchToLink: ({ files, lists, classes }: Record<"files" | "lists" | "classes", number>) =>
      t`Together the browsers have over ${files} files, ${lists} lists or ${classes} classes. Delete some first.`,
    tooManyPupils: ({ limit }: Limit) => t`A class holds ${limit} pupils. Split it in two.`,
    tooManyColleagues: ({ limit }: Limit) =>
      t`A class can be shared with ${limit} colleagues. Remove one first.`,
    tooManyClassGames: ({ limit }: Limit) =>
      t`A class holds ${limit} games. Delete an old one first.`,
    tooManyClasses: ({ limit }: Limit) => t`A teacher can keep ${limit} classes. Delete one first.`,
  }),
  ...coded("unavailable", {
    beingLinked: () => t`This browser is being linked to another. Try again.`,
    fileUnreadable: () => t`The file cannot be read just now. Try again soon.`,
    partlySet: ({ set, weeks }: { set: number; weeks: number }) =>
      t`Weeks set so far: ${set} of ${weeks}. Try again to finish. Nothing will be set twice.`,
  }),
  ...coded("not_host", { notOwner: () => t`Only the teacher who made this class can do that.` }),
};
