/**
 * Runs inside each page, before its own code, so that no time includes the trip to the benchmark's process.
 * What a screen must show is a selector, or a selector and some text that one of its matches holds.
 */
export function installStopwatch() {
  const GIVE_UP_MS = 20_000;
  const nextFrame = () => new Promise(requestAnimationFrame);

  /** A message sent while a frame is being made arrives once it has been laid out and painted. */
  const painted = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      port2.postMessage(null);
    });

  function shows(content) {
    const [selector, text = ''] = [content].flat();
    return [...document.querySelectorAll(selector)].some((found) => text === '' || found.textContent.includes(text));
  }

  /** The time at which the first frame that shows it was painted. */
  async function whenShown(content = 'body') {
    const began = performance.now();
    do {
      await nextFrame();
      if (performance.now() - began > GIVE_UP_MS) throw new Error(`The page never showed ${content}`);
    } while (!shows(content));
    return painted();
  }

  const heard = (...types) =>
    new Promise((resolve) => {
      for (const type of types) addEventListener(type, resolve, { capture: true, once: true });
    });

  let answer;
  let frames;
  const awaited = sessionStorage.getItem('stopwatch');
  sessionStorage.removeItem('stopwatch');

  window.stopwatch = {
    opened: awaited && whenShown(JSON.parse(awaited)),

    awaitPress(content) {
      if (content && shows(content)) throw new Error(`The page shows ${content} before the press`);
      const pressed = heard('pointerdown', 'keydown', 'change');
      // A menu opens as the finger lands and takes the click away, so a wait for content starts at once.
      const acted = content ? pressed : heard('click', 'input', 'keyup');
      answer = acted.then(async () => (await whenShown(content)) - (await pressed).timeStamp);
    },
    answer: () => answer,

    watchFrames() {
      const watch = { longest: 0, over: false };
      frames = watch;
      const count = () => {
        const now = performance.now();
        watch.longest = Math.max(watch.longest, now - (watch.last ?? now));
        watch.last = watch.paused ? undefined : now;
        if (!watch.over) requestAnimationFrame(count);
      };
      requestAnimationFrame(count);
    },
    pauseFrames(paused) {
      if (frames) Object.assign(frames, { paused, last: undefined });
    },
    async longestFrame() {
      await nextFrame();
      frames.over = true;
      return frames.longest;
    },

    /** Resolves once three frames in a row have come on time. */
    async quiet() {
      const began = performance.now();
      for (let onTime = 0, last = began; onTime < 3 && last - began < 3000; last = performance.now()) {
        await nextFrame();
        onTime = performance.now() - last < 25 ? onTime + 1 : 0;
      }
    },
  };
}
