export const CAN_SPEAK: boolean = 'speechSynthesis' in window;

const SLOWLY = 0.9;
const AT_NIGHT = 0.4;

// Browsers load their voices when first asked.
if (CAN_SPEAK) speechSynthesis.getVoices();

/** Passes over the voices that would send the words to their maker. */
export function speak(text: string, locale: string, night: boolean): void {
  if (!CAN_SPEAK) return;
  const voices = speechSynthesis.getVoices();
  const own = voices.filter(({ localService }) => localService);
  if (voices.length > 0 && own.length === 0) return;
  const speaking = (prefix: string): SpeechSynthesisVoice | undefined =>
    own.find(({ lang }) => lang.replace('_', '-').startsWith(prefix));
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = speaking(locale) ?? speaking(locale.slice(0, 2)) ?? own[0] ?? null;
  utterance.lang = utterance.voice?.lang ?? locale;
  utterance.rate = SLOWLY;
  utterance.volume = night ? AT_NIGHT : 1;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
