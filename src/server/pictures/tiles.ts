// Cuts a picture into tiles that hold only explored ground. Only level 0 reads the picture, pixel for pixel, and each
// level above is scaled from the masked one below, so no filter or encoder ever sees an unexplored pixel.

import { setImmediate as nextTurn } from "node:timers/promises";
import type { Canvas, Image, SKRSContext2D } from "@napi-rs/canvas";
import type { Ring } from "../../geometry/index.ts";
import { unknownGroundIn } from "../../play/index.ts";
import { digestOf } from "../keys.ts";
import { Recent } from "../recent.ts";
import { decode } from "./decode.ts";
import {
  boxOfTile,
  type ExploredPicture,
  isOnPicture,
  nameOfTile,
  outlinesIn,
  type PictureTile,
  quartersOf,
  recipeOf,
  stampOf,
  TILE,
} from "./tiling.ts";

/** A party may be on several levels, and sees those below. */
const PICTURES_KEPT = 4;
/** At each level, so that the many fine tiles do not push out the few dear ones. A megabyte each. */
const DRAWN_KEPT = 32;
const ENCODED_KEPT = 512;
const WEBP_QUALITY = 88;
/** In pixels: a cell's edge this near to a pixel's is taken to be on it. */
const SLACK = 1e-6;

/** A picture as one seat knows it. */
export interface TileSource extends ExploredPicture {
  readBytes(): Buffer;
}

type ExploredRings = readonly Ring[];

/** Clears every pixel that is not wholly on explored ground, and all that is over open air. */
function clearUnexplored(
  pen: SKRSContext2D,
  { picture, scale, footing }: TileSource,
  tile: PictureTile,
  outlines: readonly ExploredRings[],
): void {
  const box = boxOfTile(picture, tile);
  const x = (across: number): number => ((across - box.left) / (box.right - box.left)) * TILE;
  const y = (down: number): number => ((down - box.top) / (box.bottom - box.top)) * TILE;
  for (const { left, top, right, bottom } of unknownGroundIn(outlines, box, scale)) {
    const [fromX, fromY] = [x(left), y(top)].map((edge) => Math.floor(edge + SLACK));
    const [toX, toY] = [x(right), y(bottom)].map((edge) => Math.ceil(edge - SLACK));
    pen.clearRect(fromX, fromY, toX - fromX, toY - fromY);
  }
  if (!footing) return;
  pen.save();
  for (const pieces of footing) {
    pen.beginPath();
    pen.rect(0, 0, TILE, TILE);
    for (const ring of pieces.flat()) {
      for (const [i, [across, down]] of ring.entries()) pen[i === 0 ? "moveTo" : "lineTo"](x(across), y(down));
      pen.closePath();
    }
    pen.clip("evenodd");
  }
  pen.clearRect(0, 0, TILE, TILE);
  pen.restore();
}

export class Tiles {
  readonly #pictures = new Recent<Promise<Image>>(PICTURES_KEPT);
  readonly #drawn: Recent<Canvas>[] = [];
  readonly #encoded = new Recent<Buffer>(ENCODED_KEPT);

  /** A WebP, or `undefined` if the seat has explored none of the tile. */
  async encode(known: TileSource, tile: PictureTile): Promise<{ bytes: Buffer; stamp: string } | undefined> {
    const plan = planOf(known, tile);
    if (!plan) return undefined;
    const bytes =
      this.#encoded.get(plan.key) ??
      this.#encoded.set(plan.key, await (await this.#draw(known, tile, plan)).encode("webp", WEBP_QUALITY));
    return { bytes, stamp: stampOf(plan.recipe) };
  }

  async #draw(known: TileSource, tile: PictureTile, { key, outlines }: TilePlan): Promise<Canvas> {
    this.#drawn[tile.level] ??= new Recent(DRAWN_KEPT);
    const drawn = this.#drawn[tile.level].get(key);
    if (drawn) return drawn;
    const canvas = (await import("@napi-rs/canvas")).createCanvas(TILE, TILE);
    const pen = canvas.getContext("2d");
    if (tile.level === 0) {
      pen.imageSmoothingEnabled = false;
      pen.drawImage(await this.#decoded(known), -tile.column * TILE, -tile.row * TILE);
      clearUnexplored(pen, known, tile, outlines);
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

  #decoded({ picture, readBytes }: TileSource): Promise<Image> {
    return this.#pictures.get(picture.src) ?? this.#pictures.set(picture.src, decode(readBytes()));
  }
}

interface TilePlan {
  readonly outlines: readonly ExploredRings[];
  readonly recipe: string;
  readonly key: string;
}

function planOf(known: TileSource, tile: PictureTile): TilePlan | undefined {
  const outlines = isOnPicture(known.picture, tile) ? outlinesIn(known, tile) : [];
  if (outlines.length === 0) return undefined;
  const recipe = recipeOf(known, tile, outlines);
  return { outlines, recipe, key: `${known.picture.src}/${nameOfTile(tile)}/${digestOf(recipe)}` };
}
