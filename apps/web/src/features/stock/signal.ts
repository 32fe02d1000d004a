export type Signal = 'success' | 'warning' | 'danger';

const SIGNALS = {
  success: { hertz: 1320, seconds: 0.08, buzz: [40] },
  warning: { hertz: 660, seconds: 0.2, buzz: [60, 60, 60] },
  danger: { hertz: 220, seconds: 0.45, buzz: [300] },
};
const VOLUME = 0.15;

let audio: AudioContext | undefined;

/** For a clerk whose eyes are on the shelf: the worse the news, the lower and longer the tone. */
export function signal(kind: Signal): void {
  // Browsers refuse both until the page has been touched, as after a reload with codes waiting.
  if ('userActivation' in navigator && !navigator.userActivation.hasBeenActive) return;
  const { hertz, seconds, buzz } = SIGNALS[kind];
  if ('vibrate' in navigator) navigator.vibrate(buzz);
  audio ??= new AudioContext();
  void audio.resume();
  const tone = new OscillatorNode(audio, { frequency: hertz });
  tone.connect(new GainNode(audio, { gain: VOLUME })).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + seconds);
}
