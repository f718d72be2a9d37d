import { registerRollProcedures } from "../referee/combat/procedures.ts";
import { judgeRolledAttack } from "../referee/combat/rolls/attack.ts";
import { finishCheck, judgeHearing } from "../referee/combat/rolls/check.ts";
import { rollTestsOf } from "../referee/combat/rolls/situation.ts";
import { finishStatus } from "../referee/combat/rolls/status.ts";

registerRollProcedures({
  attack: judgeRolledAttack,
  check: finishCheck,
  listen: judgeHearing,
  status: finishStatus,
  tests: rollTestsOf,
});
