import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Locator, Page } from '@playwright/test';

const FRAMES_PER_SECOND = 15;
const SCROLL_FRAMES = 9;

async function ffmpeg(...args: string[]): Promise<void> {
  await promisify(execFile)('ffmpeg', ['-y', '-loglevel', 'error', ...args]);
}

/** Stop motion: each frame is a screenshot with a duration, so a slow machine makes the same clip. */
export class Film {
  private readonly frames: { path: string; seconds: number }[] = [];

  constructor(
    private readonly page: Page,
    private readonly folder: string,
  ) {}

  async hold(seconds: number): Promise<void> {
    const path = join(this.folder, `${this.frames.length}.png`);
    await this.page.screenshot({ path });
    this.frames.push({ path, seconds });
  }

  /** Brings the target to the middle of the screen, unless it is well in view already. */
  async scrollTo(target: Locator): Promise<void> {
    const { start, distance } = await target.evaluate((element) => {
      const { top, bottom } = element.getBoundingClientRect();
      const inView = top > 0 && bottom < window.innerHeight - 40;
      return {
        start: window.scrollY,
        distance: inView ? 0 : (top + bottom - window.innerHeight) / 2,
      };
    });
    if (distance === 0) return;
    for (let frame = 1; frame <= SCROLL_FRAMES; frame++) {
      const eased = (1 - Math.cos((Math.PI * frame) / SCROLL_FRAMES)) / 2;
      await this.page.evaluate((top) => window.scrollTo(0, top), start + distance * eased);
      await this.hold(1 / FRAMES_PER_SECOND);
    }
  }

  async tap(target: Locator): Promise<void> {
    await this.scrollTo(target);
    const outline = (value: string): Promise<void> =>
      target.evaluate((element, shadow) => element.style.setProperty('box-shadow', shadow), value);
    await outline('0 0 0 6px #f2b84b');
    await this.hold(0.7);
    await outline('');
    await target.click();
  }

  async type(field: Locator, text: string): Promise<void> {
    await this.tap(field);
    for (const letter of text) {
      await this.page.keyboard.type(letter);
      await this.hold(0.13);
    }
  }

  async savePoster(poster: string): Promise<void> {
    const path = join(this.folder, 'poster.png');
    await this.page.screenshot({ path });
    await ffmpeg('-i', path, '-quality', '60', poster);
  }

  /** Baseline H.264 with its index first, which old phones play before it has all arrived. */
  async save(clip: string): Promise<void> {
    const list = join(this.folder, 'frames.txt');
    const lines = this.frames.map(({ path, seconds }) => `file '${path}'\nduration ${seconds}\n`);
    // ffmpeg applies a duration only when another frame follows.
    await writeFile(list, `${lines.join('')}file '${this.frames.at(-1)?.path}'\n`);

    const input = ['-f', 'concat', '-safe', '0', '-i', list];
    const codec = '-c:v libx264 -profile:v baseline -pix_fmt yuv420p -crf 29 -movflags +faststart';
    await ffmpeg(...input, '-vf', `fps=${FRAMES_PER_SECOND}`, ...codec.split(' '), clip);
  }
}
