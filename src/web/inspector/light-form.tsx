import type { ReactElement } from "react";
import type { CreatureData } from "../../scene/schema.ts";
import { ColourField } from "../ui/choices.tsx";
import { NumberField, Switch } from "../ui/fields.tsx";
import { LengthField } from "./lengths.tsx";

export type GlowData = NonNullable<CreatureData["light"]>;

/** What to change in a thing, given how it stands once earlier edits are done. */
export type Change<Data> = (make: (data: Data) => Partial<Data>) => void;

/** For a light that stands on the map, and for one that is carried. */
export function LightForm({ light, change }: { light: GlowData; change: Change<GlowData> }): ReactElement {
  const set = (fields: Partial<GlowData>): void => change(() => fields);
  return (
    <>
      <Switch label="Lit" value={light.lit ?? true} onChange={(lit) => set({ lit })} />
      <div className="columns">
        <LengthField
          label="Bright to"
          value={light.radius}
          onChange={(radius = 0) =>
            change(({ dimRadius }) => ({
              radius,
              dimRadius: dimRadius === undefined ? undefined : Math.max(dimRadius, radius),
            }))
          }
        />
        <LengthField
          label="Dim to"
          min={light.radius}
          placeholder={light.radius}
          value={light.dimRadius}
          onChange={(dimRadius) => set({ dimRadius })}
        />
      </div>
      <div className="columns">
        <NumberField
          label="Cone"
          unit="°"
          min={1}
          max={360}
          placeholder={360}
          value={light.angle}
          onChange={(angle) => set({ angle })}
        />
        {(light.angle ?? 360) < 360 && (
          <NumberField
            label="Facing"
            hint="Clockwise from east."
            unit="°"
            placeholder={0}
            value={light.direction}
            onChange={(direction) => set({ direction })}
          />
        )}
      </div>
      <ColourField none="Firelight" value={light.colour} onChange={(colour) => set({ colour })} />
      <Switch
        label="Shines through walls"
        value={light.throughWalls ?? false}
        onChange={(throughWalls) => set({ throughWalls })}
      />
    </>
  );
}
