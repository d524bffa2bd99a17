// Which of a device's voices to use. No browser says how good one is, so that is read from its name.

export type Voice = Pick<SpeechSynthesisVoice, "name" | "lang" | "voiceURI" | "localService">;

/** Apple's novelty, Eloquence and oldest voices, which it lists first, and eSpeak. */
const ROBOTIC =
  /eloquence|espeak|^(Albert|Ba(d News|hh)|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grand[mp]a|Jacques|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/i;

/**
 * Best first. Samantha is listed so that it beats the novelty voices, which `ROBOTIC` misses when a
 * Mac translates their names.
 */
const GRADES = [
  /premium|natural/i,
  /enhanced/i,
  /siri/i,
  /samantha|apple\.(voice|ttsbundle)/i,
  /^/,
];

/** Android writes "en_GB", and its Firefox "eng-GBR-f00". */
function localeOf({ lang }: Pick<Voice, "lang">): { language: string; region?: string } {
  const [, code = "und", region] =
    /^([a-z]{2,3})\b[-]?([a-z]{2}|419)?/i.exec(lang.replace("_", "-")) ?? [];
  const { language } = new Intl.Locale(code);
  return {
    language: language === "nb" ? "no" : language,
    region: region?.toUpperCase().replace("419", "MX"),
  };
}

/**
 * The voices for a language, sorted by: not robotic, then the reader's own accent, then quality.
 * Online voices are left out, since they send the words to their maker.
 */
export function ranked<Each extends Voice>(
  voices: Each[],
  language: string,
  readerLanguages: readonly string[],
): Each[] {
  const readers = readerLanguages.map((lang) => localeOf({ lang }));
  const regions = [
    ...readers.filter((reader, at) => at === 0 || reader.language === language),
    new Intl.Locale(language).maximize(),
  ].flatMap(({ region }) => region ?? []);
  const penaltiesOf = (voice: Voice): number[] => {
    const names = `${voice.name} ${voice.voiceURI}`;
    return [
      Number(ROBOTIC.test(names)),
      [...regions, localeOf(voice).region].indexOf(localeOf(voice).region),
      GRADES.findIndex((grade) => grade.test(names)),
    ];
  };
  return voices
    .filter((voice) => voice.localService && localeOf(voice).language === language)
    .map((voice) => ({ voice, penalties: penaltiesOf(voice) }))
    .sort(
      (a, b) =>
        a.penalties.map((penalty, at) => penalty - (b.penalties[at] ?? 0)).find(Boolean) ?? 0,
    )
    .map(({ voice }) => voice);
}
