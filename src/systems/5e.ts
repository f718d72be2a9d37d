import { flanking } from "../rules/packs/5e/flanking.ts";
import { fifthParts } from "../rules/packs/5e/parts.ts";
import { fifthPresets } from "../rules/packs/5e/presets.ts";
import { systemTurnFaults } from "../rules/system-faults.ts";
import { rulebookSchema } from "../rules/system-fields.ts";
import { registerSystem } from "../rules/systems.ts";
import { registerPresets } from "./presets.ts";
import "./procedures.ts";

registerSystem("5e", { parts: fifthParts, options: [flanking], schema: rulebookSchema, turnFaults: systemTurnFaults });
registerPresets("5e", fifthPresets);
