import { LibraryBig, Settings2 } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { useLibrary } from "../scenes/library.ts";
import { Settings } from "../scenes/settings.tsx";
import { Button, IconButton } from "../ui/buttons.tsx";
import { defineShortcut } from "../ui/shortcuts.ts";
import { useTable } from "./table.ts";

const SCENES = defineShortcut("View", "Scenes", "O");
const SETTINGS = defineShortcut("View", "Scene settings", ",");

export function SceneBar(): ReactElement {
  const { show, current } = useLibrary();
  const [setting, setSetting] = useState(false);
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
      <IconButton icon={Settings2} label={SETTINGS.label} shortcut={SETTINGS} onPress={() => setSetting(true)} />
      {setting && <Settings onClose={() => setSetting(false)} />}
    </div>
  );
}
