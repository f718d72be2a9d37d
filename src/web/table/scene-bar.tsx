import { LibraryBig } from "lucide-react";
import { type ReactElement, useEffect } from "react";
import { useLibrary } from "../scenes/library.ts";
import { Button } from "../ui/buttons.tsx";
import { defineShortcut } from "../ui/shortcuts.ts";
import { useTable } from "./table.ts";

const SCENES = defineShortcut("View", "Scenes", "O");

export function SceneBar(): ReactElement {
  const { show, current } = useLibrary();
  const name = useTable().scene.data.name ?? current?.name ?? "Scene";
  useEffect(() => {
    document.title = `${name} · Defilade`;
  }, [name]);
  return (
    <div className="bar floating scene-bar">
      <Button
        icon={LibraryBig}
        label={name}
        tip={SCENES.label}
        tone="quiet"
        shortcut={SCENES}
        onPress={() => show({ dialog: "scenes" })}
      />
    </div>
  );
}
