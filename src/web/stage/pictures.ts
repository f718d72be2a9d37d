import { useEffect, useRef, useState } from "react";
import type { CreatureData } from "../../index.ts";
import type { Picture } from "../../render/index.ts";
import { ServerError } from "../connection/http.ts";
import { useLatest } from "../ui/latest.ts";
import { createStore } from "../ui/store.ts";
import { complain } from "../ui/toasts.tsx";

export type LoadPicture = (src: string) => Promise<Picture>;

const RETRY_MS = 3000;

/** Waits for a server that is away. */
async function patiently(load: () => Promise<Picture>): Promise<Picture> {
  for (;;) {
    try {
      return await load();
    } catch (error) {
      if (!(error instanceof ServerError && error.status === 0)) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** Pictures by `src`, as they arrive. Each is asked for once, or again after a failure when `sources` changes. */
export function usePictures(sources: readonly (string | undefined)[], load: LoadPicture): ReadonlyMap<string, Picture> {
  const [pictures, setPictures] = useState<ReadonlyMap<string, Picture>>(new Map());
  const asked = useRef(new Set<string>());
  const latestLoad = useLatest(load);
  const wanted = JSON.stringify([...new Set(sources.filter(Boolean))]);
  useEffect(() => {
    for (const src of JSON.parse(wanted) as string[]) {
      if (asked.current.has(src)) continue;
      asked.current.add(src);
      patiently(() => latestLoad.current(src)).then(
        (picture) => setPictures((known) => new Map(known).set(src, picture)),
        (error) => {
          asked.current.delete(src);
          complain(error);
        },
      );
    }
  }, [wanted, latestLoad]);
  return pictures;
}

/** The creatures' pictures that have arrived, by `src`, for whatever shows a token off the map. */
export const tokenArt = createStore<ReadonlyMap<string, Picture>>(new Map());

/** The creatures' pictures, by creature id. */
export function usePortraits(creatures: readonly CreatureData[], load: LoadPicture): ReadonlyMap<string, Picture> {
  const pictures = usePictures(
    creatures.map(({ picture }) => picture),
    load,
  );
  useEffect(() => tokenArt.set(pictures), [pictures]);
  const portraits = new Map<string, Picture>();
  for (const { id, picture = "" } of creatures) {
    const loaded = pictures.get(picture);
    if (loaded) portraits.set(id, loaded);
  }
  return portraits;
}
