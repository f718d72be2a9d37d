// Cuts a picture into tiles that hold only explored ground. Only level 0 reads the picture, pixel for pixel, and each
// level above is scaled from the masked one below, so no filter or encoder ever sees an unexplored pixel.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Canvas, Image, SKRSContext2D } from "@napi-rs/canvas";
import type { Squares } from "../../play/index.ts";
import { digestOf } from "../keys.ts";
import type { PlacedPicture } from "../protocol.ts";
import { Recent } from "../recent.ts";
import { decode } from "./decode.ts";
import {
  boxOfTile,
  isOnPicture,
  type Mask,
  maskOf,
  nameOfTile,
  quartersOf,
  recipeOf,
  stampOf,
  TILE,
  type Tile,
} from "./tiling.ts";

const PICTURES_KEPT = 2;
/** At each level, so that the many fine tiles do not push out the few dear ones. A megabyte each. */
const DRAWN_KEPT = 32;
const ENCODED_KEPT = 512;
const WEBP_QUALITY = 88;
/** In pixels: a square's edge this near to a pixel's is taken to be on it. */
const SLACK = 1e-6;

/** A picture as one seat knows it. */
export interface Known {
  readonly picture: PlacedPicture;
  readonly squares: Squares;
  readBytes(): Buffer;
}

/** Clears every pixel that is not wholly on explored squares. */
function clearUnexplored(pen: SKRSContext2D, { picture, squares }: Known, tile: Tile, mask: Mask): void {
  const { left, top, right, bottom } = boxOfTile(picture, tile);
  const x = (column: number): number => (((mask.column + column) * squares.size - left) / (right - left)) * TILE;
  const y = (row: number): number => (((mask.row + row) * squares.size - top) / (bottom - top)) * TILE;
  const clear = (x0: number, y0: number, x1: number, y1: number): void => {
    const [fromX, fromY] = [x0, y0].map((edge) => Math.max(0, Math.floor(edge + SLACK)));
    const [toX, toY] = [x1, y1].map((edge) => Math.min(TILE, Math.ceil(edge - SLACK)));
    if (toX > fromX && toY > fromY) pen.clearRect(fromX, fromY, toX - fromX, toY - fromY);
  };
  clear(0, 0, TILE, y(0));
  clear(0, 0, x(0), TILE);
  clear(0, y(mask.rows.length), TILE, TILE);
  mask.rows.forEach((explored, row) => {
    for (const run of explored.matchAll(/0+/g)) clear(x(run.index), y(row), x(run.index + run[0].length), y(row + 1));
    clear(x(explored.length), y(row), TILE, y(row + 1));
  });
}

export class Tiles {
  readonly #pictures = new Recent<Promise<Image>>(PICTURES_KEPT);
  readonly #drawn: Recent<Canvas>[] = [];
  readonly #encoded = new Recent<Buffer>(ENCODED_KEPT);

  /** A WebP, or `undefined` if the seat has explored none of the tile. */
  async encode(known: Known, tile: Tile): Promise<{ bytes: Buffer; stamp: string } | undefined> {
    const plan = planOf(known, tile);
    if (!plan) return undefined;
    const bytes =
      this.#encoded.get(plan.key) ??
      this.#encoded.set(plan.key, await (await this.#draw(known, tile, plan)).encode("webp", WEBP_QUALITY));
    return { bytes, stamp: stampOf(plan.recipe) };
  }

  async #draw(known: Known, tile: Tile, { key, mask }: Plan): Promise<Canvas> {
    this.#drawn[tile.level] ??= new Recent(DRAWN_KEPT);
    const drawn = this.#drawn[tile.level].get(key);
    if (drawn) return drawn;
    const canvas = (await import("@napi-rs/canvas")).createCanvas(TILE, TILE);
    const pen = canvas.getContext("2d");
    if (tile.level === 0) {
      pen.imageSmoothingEnabled = false;
      pen.drawImage(await this.#decoded(known), -tile.column * TILE, -tile.row * TILE);
      clearUnexplored(pen, known, tile, mask);
    } else {
      for (const part of quartersOf(tile)) {
        const plan = planOf(known, part);
        const half = TILE / 2;
        if (plan)
          pen.drawImage(
            await this.#draw(known, part, plan),
            (part.column % 2) * half,
            (part.row % 2) * half,
            half,
            half,
          );
      }
    }
    // A high tile of a large picture is hundreds of these. Play goes on between them.
    await nextTurn();
    return this.#drawn[tile.level].set(key, canvas);
  }

  #decoded({ picture, readBytes }: Known): Promise<Image> {
    return this.#pictures.get(picture.src) ?? this.#pictures.set(picture.src, decode(readBytes()));
  }
}

interface Plan {
  readonly mask: Mask;
  readonly recipe: string;
  readonly key: string;
}

function planOf({ picture, squares }: Known, tile: Tile): Plan | undefined {
  const mask = isOnPicture(picture, tile) && maskOf(picture, squares, tile);
  if (!mask) return undefined;
  const recipe = recipeOf(picture, squares, mask);
  return { mask, recipe, key: `${picture.src}/${nameOfTile(tile)}/${digestOf(recipe)}` };
}
