import type { ReactElement } from "react";
import type { CreatureData } from "../../index.ts";
import { ColourField } from "../ui/choices.tsx";
import { NumberField, Switch } from "../ui/fields.tsx";
import { common } from "../ui/mixed.ts";
import { LengthField } from "./lengths.tsx";

export type GlowData = NonNullable<CreatureData["light"]>;

/** What to change in a thing, given how it stands once earlier edits are done. */
export type Change<Data> = (make: (data: Data) => Partial<Data>) => unknown;

/** For lights that stand on the map, and for those that are carried. */
export function LightForm({ lights, change }: { lights: readonly GlowData[]; change: Change<GlowData> }): ReactElement {
  const set = (fields: Partial<GlowData>): unknown => change(() => fields);
  const cones = lights.filter(({ angle = 360 }) => angle < 360);
  const radius = common(lights, (light) => light.radius);
  return (
    <>
      <Switch label="Lit" value={common(lights, ({ lit = true }) => lit)} onChange={(lit) => set({ lit })} />
      <div className="columns">
        <LengthField
          label="Bright to"
          value={radius}
          onChange={(radius = 0) =>
            change(({ dimRadius }) => ({
              radius,
              dimRadius: dimRadius === undefined ? undefined : Math.max(dimRadius, radius),
            }))
          }
        />
        <LengthField
          label="Dim to"
          min={Math.max(...lights.map((light) => light.radius))}
          placeholder={typeof radius === "number" ? radius : "The same"}
          value={common(lights, ({ dimRadius }) => dimRadius)}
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
          value={common(lights, ({ angle }) => angle)}
          onChange={(angle) => set({ angle })}
        />
        {cones.length > 0 && (
          <NumberField
            label="Facing"
            hint="Clockwise from east."
            unit="°"
            placeholder={0}
            value={common(cones, ({ direction }) => direction)}
            onChange={(direction) => set({ direction })}
          />
        )}
      </div>
      <ColourField
        none="Firelight"
        value={common(lights, ({ colour }) => colour)}
        onChange={(colour) => set({ colour })}
      />
      <Switch
        label="Shines through walls"
        value={common(lights, ({ throughWalls = false }) => throughWalls)}
        onChange={(throughWalls) => set({ throughWalls })}
      />
    </>
  );
}
