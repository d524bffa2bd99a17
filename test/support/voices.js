/**
 * For `addInitScript`. Headless Chromium has no voices and no speaker, so this lists the voices that it is
 * given, and notes in `window.heard` what each would say. A voice with a `fault` fails with it.
 */
export function installVoices(voices) {
  window.heard = [];
  window.speechSynthesis.getVoices = () => voices;
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  window.speechSynthesis.speak = (utterance) => {
    const { text, lang, rate, voice } = utterance;
    if (voice.fault) setTimeout(() => utterance.onerror({ error: voice.fault }));
    else window.heard.push({ text, lang, rate, voice: voice.name });
  };
}

export const voice = (name, lang, more) => ({
  name,
  lang,
  voiceURI: name,
  localService: true,
  ...more,
});

export const VOICES = [
  voice("Daniel", "en-GB"),
  voice("Samantha", "en-US"),
  voice("Thomas", "fr-FR"),
];

/** What the page has said since this was last asked. */
export const heardOn = (page) => page.evaluate(() => window.heard.splice(0));
