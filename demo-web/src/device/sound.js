// The click of a piece on wood, synthesised so that there is no file to download.

import { settings } from "./settings.js";

/** The partials of a struck block: frequency in Hz, loudness, and decay time in seconds. */
const PARTIALS = [
  [210, 0.3, 0.022],
  [640, 0.3, 0.016],
  [1180, 0.35, 0.012],
  [2350, 0.25, 0.007],
  [4100, 0.15, 0.004],
];

/** @type {{ context: AudioContext, click: AudioBuffer } | undefined} */
let audio;

function openAudio() {
  const context = new AudioContext();
  const rate = context.sampleRate;
  const click = context.createBuffer(1, Math.round(rate * 0.14), rate);
  const samples = click.getChannelData(0);
  for (let index = 0; index < samples.length; index++) {
    const time = index / rate;
    let level = (Math.random() - 0.5) * Math.exp(-time / 0.003);
    for (const [frequency, loudness, decay] of PARTIALS) {
      level += loudness * Math.sin(2 * Math.PI * frequency * time) * Math.exp(-time / decay);
    }
    samples[index] = level * 0.6;
  }
  return { context, click };
}

/** @param {boolean} capture A capture knocks twice: once on the piece, once on the board. */
export function playClick(capture) {
  if (!settings.sound) return;
  try {
    const { context, click } = (audio ??= openAudio());
    // A phone suspends audio whenever the page has been in the background.
    if (context.state !== "running") context.resume().catch(() => {});
    for (const [delay, playbackRate] of capture
      ? [
          [0.07, 1.35],
          [0.13, 0.9],
        ]
      : [[0.11, 1]]) {
      const source = new AudioBufferSourceNode(context, { buffer: click, playbackRate });
      source.connect(context.destination);
      source.start(context.currentTime + delay);
    }
  } catch {
    // A device without audio plays in silence.
  }
}
