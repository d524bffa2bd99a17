// The voices are those that each platform is reported to list, cut down to a few languages. The names and
// their order are from public listings of Apple's voices, and the quirks from readium/speech's notes.

import { expect, test } from "vitest";
import { ranked } from "../../web/game/board/voices.ts";

const voice = (name, lang, voiceURI = name, localService = true) => ({
  name,
  lang,
  voiceURI,
  localService,
});
const eloquence = (lang, ...names) =>
  names.map((name) => voice(name, lang, `com.apple.eloquence.${lang}.${name}`));
const compact = (name, lang) => voice(name, lang, `com.apple.voice.compact.${lang}.${name}`);
const novelty = (name, id = name) => voice(name, "en-US", `com.apple.speech.synthesis.voice.${id}`);
const named = (text) =>
  text
    .trim()
    .split(/\s*\n\s*/)
    .map((line) => voice(...line.split(" | ")));

const DEVICES = {
  Safari: [
    compact("Karen", "en-AU"),
    ...eloquence("en-GB", "Rocko", "Shelley"),
    compact("Daniel", "en-GB"),
    ...eloquence("en-US", "Flo"),
    novelty("Bahh"),
    novelty("Albert"),
    novelty("Fred"),
    novelty("Jester", "Hysterical"),
    compact("Samantha", "en-US"),
    ...eloquence("es-ES", "Shelley", "Grandma"),
    compact("Mónica", "es-ES"),
    ...eloquence("es-MX", "Rocko"),
    compact("Paulina", "es-MX"),
    ...eloquence("fr-CA", "Shelley", "Grandma", "Eddy"),
    compact("Amélie", "fr-CA"),
    ...eloquence("fr-FR", "Grandma", "Flo"),
    compact("Thomas", "fr-FR"),
    ...eloquence("fr-FR", "Jacques"),
    compact("Nora", "nb-NO"),
    compact("Ellen", "nl-BE"),
    compact("Xander", "nl-NL"),
    compact("Luciana", "pt-BR"),
    compact("Joana", "pt-PT"),
  ],
  "Chrome on a Mac": [
    ...named(`
      Albert | en-US
      Amélie | fr-CA
      Anna | de-DE
      Anna (Premium) | de-DE
      Bad News | en-US
      Bulles | en-US
      Daniel | en-GB
      Eddy (French (France)) | fr-FR
      Eddy (German (Germany)) | de-DE
      Jacques | fr-FR
      Samantha | en-US
      Thomas | fr-FR`),
    voice("Google français", "fr-FR", "Google français", false),
  ],
  "Chrome on Windows": [
    ...named(`
      Microsoft David - English (United States) | en-US
      Microsoft Hazel - English (United Kingdom) | en-GB`),
    voice("Google français", "fr-FR", "Google français", false),
  ],
  ChromeOS: named(`
      eSpeak French | fr
      eSpeak Greek | el
      Chrome OS français | fr-FR`),
  "Chrome on Android": named(`
      English Australia | en_AU
      English United Kingdom | en_GB
      English United States | en_US
      Spanish Spain | es_ES
      Spanish United States | es_US
      Filipino Philippines | fil_PH
      French Canada | fr_CA
      French France | fr_FR
      Serbian Serbia | sr_RS_#Latn`),
  "Firefox on Android": named(`
      anglais | eng-US-f000
      français | fra-FR-f000
      unnamed | C`),
};

test.each([
  ["Safari", "en", "en-GB,en", "Daniel"],
  ["Safari", "en", "en-US", "Samantha"],
  ["Safari", "en", "en-AU", "Karen"],
  ["Safari", "en", "de-DE", "Samantha"],
  ["Safari", "en", "pl-PL,en-GB", "Daniel"],
  ["Safari", "fr", "en-GB", "Thomas"],
  ["Safari", "fr", "fr", "Thomas"],
  ["Safari", "fr", "fr-BE", "Thomas"],
  ["Safari", "fr", "en-CA", "Amélie"],
  ["Safari", "es", "es-419", "Paulina"],
  ["Safari", "es", "en-GB", "Mónica"],
  ["Safari", "nl", "nl", "Xander"],
  ["Safari", "pt", "pt-PT", "Joana"],
  ["Safari", "no", "en", "Nora"],
  ["Safari", "uk", "uk", undefined],
  ["Chrome on a Mac", "en", "fr-FR", "Samantha"],
  ["Chrome on a Mac", "fr", "en-US", "Thomas"],
  ["Chrome on a Mac", "de", "de", "Anna (Premium)"],
  ["Chrome on Windows", "en", "en-GB,en-US", "Microsoft Hazel - English (United Kingdom)"],
  ["Chrome on Windows", "fr", "en-GB", undefined],
  ["ChromeOS", "fr", "en-US", "Chrome OS français"],
  ["ChromeOS", "el", "el", "eSpeak Greek"],
  ["Chrome on Android", "en", "en-GB", "English United Kingdom"],
  ["Chrome on Android", "fr", "en-GB", "French France"],
  ["Chrome on Android", "es", "de-DE,de,en-US,en", "Spanish Spain"],
  ["Chrome on Android", "fi", "fi", undefined],
  ["Firefox on Android", "fr", "fr-FR", "français"],
])("%s says %s words, to a reader of %s, as %s", (device, language, readers, name) => {
  expect(ranked(DEVICES[device], language, readers.split(","))[0]?.name).toBe(name);
});
