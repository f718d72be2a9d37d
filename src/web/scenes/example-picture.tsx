import { type ReactElement, useEffect, useRef } from "react";
import { createScene } from "../../index.ts";
import { type Pen, paintScene } from "../../render/index.ts";
import { loadSystem } from "../../systems/index.ts";
import type { Api } from "../connection/api.ts";
import { makeCanvas } from "../stage/layers.ts";
import { useLibrary } from "./library.ts";

const [WIDTH, HEIGHT] = [560, 350];
const painted = new Map<string, Promise<CanvasImageSource>>();

async function paintExample(api: Api, id: string): Promise<CanvasImageSource> {
  const data = await api.example(id);
  await loadSystem(data.system);
  const scene = createScene(data);
  const [across, down] = scene.data.size;
  const scale = Math.max(WIDTH / across, HEIGHT / down);
  const view = { scale, x: (WIDTH - across * scale) / 2, y: (HEIGHT - down * scale) / 2, width: WIDTH, height: HEIGHT };
  const canvas = makeCanvas(WIDTH, HEIGHT);
  paintScene({ context: canvas.getContext("2d") as Pen, view, makeCanvas }, scene, { names: false, grid: false });
  return canvas;
}

/** It stays blank if the server is away, which the page says elsewhere. */
export function ExamplePicture({ id }: { id: string }): ReactElement {
  const { api } = useLibrary();
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const picture = painted.get(id) ?? paintExample(api, id);
    painted.set(id, picture);
    picture.then(
      (source) => ref.current?.getContext("2d")?.drawImage(source, 0, 0),
      () => painted.delete(id),
    );
  }, [api, id]);
  return <canvas ref={ref} width={WIDTH} height={HEIGHT} />;
}
