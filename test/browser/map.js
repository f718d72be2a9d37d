// Works the map as a person does. A place is `[x, y]` in the scene's unit, or a square's label on a grid of usual squares.
import { readLabel } from "../../src/scene/space/labels.ts";

export function mapOf(page) {
  const stage = page.getByRole("application", { name: "Map" });
  const frame = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

  /** Where the map's corner is on screen, and the pixels in a square. */
  async function camera() {
    const { camera, scale } = await stage.evaluate(({ dataset }) => ({ ...dataset }));
    const [x, y, zoom] = camera.split(" ").map(Number);
    return { x, y, zoom, scale: Number(scale) };
  }

  async function pointOf(place) {
    const { x, y, zoom, scale } = await camera();
    const squares =
      typeof place === "string" ? readLabel(place).map((i) => i + 0.5) : place.map((length) => length / scale);
    const point = [x + squares[0] * zoom, y + squares[1] * zoom];
    // A button that was just pressed there would take this for the rest of a double click.
    await page.waitForFunction((at) => !document.elementFromPoint(...at)?.matches(".click-cover"), point);
    return point;
  }

  async function holding(key, work) {
    if (key) await page.keyboard.down(key);
    await work();
    if (key) await page.keyboard.up(key);
  }

  const hover = async (place, steps = 1) => page.mouse.move(...(await pointOf(place)), { steps });

  /** Presses at the first place and drags through the rest, without letting go. */
  async function hold(from, ...through) {
    await hover(from);
    await page.mouse.down();
    for (const place of through) await hover(place, 3);
  }

  /** Each finger is a list of points on screen, all of one length. They come down, move and lift together. */
  async function touch(...fingers) {
    const session = await page.context().newCDPSession(page);
    const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const step of fingers[0].keys()) {
      const points = fingers.map((finger, id) => ({ id, x: finger[step][0], y: finger[step][1] }));
      await send(step === 0 ? "touchStart" : "touchMove", points);
      await frame();
    }
    await send("touchEnd", []);
    await session.detach();
  }

  /** The red, green and blue that the layers together show at a point of the page. */
  const colourOnScreen = (point) =>
    stage.evaluate((element, [x, y]) => {
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      const layers = [...element.querySelectorAll("canvas")].sort((a, b) => a.style.zIndex - b.style.zIndex);
      for (const canvas of layers) {
        const { left, top, width, height } = canvas.getBoundingClientRect();
        pen.drawImage(canvas, left - x, top - y, width, height);
      }
      return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    }, point);

  return {
    stage,
    camera,
    pointOf,
    frame,
    hover,
    hold,
    touch,
    ready: () => page.locator(".stage[data-camera]").waitFor().then(frame),
    /** `key` is held meanwhile. Other options go to Playwright's `mouse.click`. */
    click: (place, { key, ...options } = {}) =>
      holding(key, async () => page.mouse.click(...(await pointOf(place)), options)),
    drag: (places, { key } = {}) => holding(key, () => hold(...places).then(() => page.mouse.up())),
    tap: async (place) => page.touchscreen.tap(...(await pointOf(place))),
    swipe: async (places) => touch(await Promise.all(places.map(pointOf))),
    colourOnScreen,
    async colourAt(place) {
      await frame();
      return colourOnScreen(await pointOf(place));
    },
  };
}
