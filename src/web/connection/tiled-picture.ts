// Each level's picture as a seat gets it: in tiles, fetched as they come on screen and again as more is explored.
import { type Brush, visiblePart } from "../../render/index.ts";
import {
  boxOfTile,
  type ExploredPicture,
  exploredPictureOf,
  isOnPicture,
  nameOfTile,
  outlinesIn,
  type PictureTile,
  quartersOf,
  recipeOf,
  STAMP_HEADER,
  stampOf,
  TILE,
  topLevel,
} from "../../server/pictures/tiling.ts";
import type { PlacedPicture, SeatState } from "../../server/protocol.ts";
import { Recent } from "../../server/recent.ts";
import { request } from "./http.ts";
import type { Link } from "./link.ts";

/** A megabyte each: enough for a large screen, and little for a phone. */
const TILES_KEPT = 160;
const FETCHES_AT_ONCE = 3;
const RETRY_MS = 1000;

interface Held {
  readonly bitmap: ImageBitmap;
  readonly stamp: string;
}

interface Wanted {
  readonly key: string;
  readonly path: string;
  readonly stamp: string;
}

const pathOf = ({ level }: PlacedPicture, tile: PictureTile): string =>
  `${nameOfTile(tile)}${level === undefined ? "" : `?${new URLSearchParams({ on: level })}`}`;
const keyOf = (picture: PlacedPicture, tile: PictureTile): string => `${picture.src}/${pathOf(picture, tile)}`;

/** The tiles on screen, at the coarsest level that is about as sharp as the screen. */
function tilesInView(brush: Brush, picture: PlacedPicture): PictureTile[] {
  const { scale } = brush.board;
  const screenPixel = (brush.pixel * scale) / (brush.surface.view.pixelRatio ?? 1);
  const fitting = Math.round(Math.log2((screenPixel * picture.width) / picture.rect[2]));
  const level = Math.max(0, Math.min(fitting, topLevel(picture)));
  const first = boxOfTile(picture, { level, column: 0, row: 0 });
  const { left, top, right, bottom } = visiblePart(brush, brush.board.bounds);
  const columnAt = (x: number): number => Math.floor((x * scale - first.left) / (first.right - first.left));
  const rowAt = (y: number): number => Math.floor((y * scale - first.top) / (first.bottom - first.top));
  const tiles: PictureTile[] = [];
  for (let row = Math.max(0, rowAt(top)); row <= rowAt(bottom); row++) {
    for (let column = Math.max(0, columnAt(left)); column <= columnAt(right); column++) {
      if (!isOnPicture(picture, { level, column, row })) break;
      tiles.push({ level, column, row });
    }
  }
  return tiles;
}

/** `get` and `subscribe` make it a store that changes as tiles arrive: have the map's layer watch it. */
export class TiledPicture {
  readonly #link: Link;
  readonly #held = new Recent<Held>(TILES_KEPT, ({ bitmap }) => bitmap.close());
  readonly #fetching = new Set<string>();
  readonly #listeners = new Set<() => void>();
  #arrivals = 0;

  constructor(link: Link) {
    this.#link = link;
  }

  readonly get = (): number => this.#arrivals;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  /** For `paintMap`'s `picture`. `undefined` when the level with this id has none. */
  painter(state: SeatState, level?: string): ((brush: Brush) => void) | undefined {
    const shown = exploredPictureOf(state, level);
    return shown && ((brush) => this.#paint(brush, shown));
  }

  #paint(brush: Brush, shown: ExploredPicture): void {
    const { picture } = shown;
    for (const tile of tilesInView(brush, picture)) {
      const outlines = outlinesIn(shown, tile);
      if (outlines.length === 0) continue;
      const wanted = {
        key: keyOf(picture, tile),
        path: pathOf(picture, tile),
        stamp: stampOf(recipeOf(shown, tile, outlines)),
      };
      const free = this.#fetching.size < FETCHES_AT_ONCE && !this.#fetching.has(wanted.key);
      if (free && this.#held.get(wanted.key)?.stamp !== wanted.stamp) void this.#fetch(wanted);
      this.#draw(brush, picture, tile);
    }
  }

  /** Until a tile has come, a part of a coarser one stands in, or else the finer ones. */
  #draw(brush: Brush, picture: PlacedPicture, tile: PictureTile, finerToo = true): void {
    const { level, column, row } = tile;
    for (let parts = 1, above = level; above <= topLevel(picture); parts *= 2, above++) {
      const whole = { level: above, column: Math.floor(column / parts), row: Math.floor(row / parts) };
      const held = this.#held.get(keyOf(picture, whole));
      if (!held) continue;
      const side = TILE / parts;
      const part = [(column % parts) * side, (row % parts) * side, side, side] as const;
      brush.pen.drawImage(held.bitmap, ...part, ...onWholePixels(brush, picture, tile));
      return;
    }
    if (finerToo && level > 0) for (const part of quartersOf(tile)) this.#draw(brush, picture, part, false);
  }

  async #fetch({ key, path, stamp }: Wanted): Promise<void> {
    this.#fetching.add(key);
    const held = await this.#download(path).catch(() => undefined);
    if (held) this.#held.set(key, held);
    // The server is away, or its view is ahead of this page's: asking again at once would get the same.
    if (held?.stamp !== stamp) await new Promise((resolve) => setTimeout(resolve, held ? RETRY_MS / 10 : RETRY_MS));
    this.#fetching.delete(key);
    this.#arrivals++;
    for (const listener of this.#listeners) listener();
  }

  async #download(path: string): Promise<Held | undefined> {
    const response = await request(this.#link, "GET", `seat/tiles/${path}`);
    const stamp = response.headers.get(STAMP_HEADER);
    return stamp === null ? undefined : { stamp, bitmap: await createImageBitmap(await response.blob()) };
  }
}

/** Where a tile goes, in squares, with its edges on the canvas's pixels so that no seam shows between two. */
function onWholePixels(
  { pen, board }: Brush,
  picture: PlacedPicture,
  tile: PictureTile,
): [number, number, number, number] {
  const { a, d, e, f } = pen.getTransform();
  const { left, top, right, bottom } = boxOfTile(picture, tile);
  const x = (length: number): number => (Math.round((length / board.scale) * a + e) - e) / a;
  const y = (length: number): number => (Math.round((length / board.scale) * d + f) - f) / d;
  return [x(left), y(top), x(right) - x(left), y(bottom) - y(top)];
}
