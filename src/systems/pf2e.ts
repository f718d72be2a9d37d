import { pathfinderParts } from "../rules/packs/pf2e/parts.ts";
import { pathfinderPresets } from "../rules/packs/pf2e/presets.ts";
import { systemTurnFaults } from "../rules/system-faults.ts";
import { rulebookSchema } from "../rules/system-fields.ts";
import { registerSystem } from "../rules/systems.ts";
import { registerPresets } from "./presets.ts";
import "./procedures.ts";

registerSystem("pf2e", { parts: pathfinderParts, options: [], schema: rulebookSchema, turnFaults: systemTurnFaults });
registerPresets("pf2e", pathfinderPresets);
