import { completeLook, gradedCoverOf } from "../referee/sight/graded-cover.ts";
import { registerLineMethod } from "../referee/sight/methods.ts";
import { perceiveByAcuity, pierce } from "../referee/sight/senses.ts";

registerLineMethod({
  pierce,
  perceive: perceiveByAcuity,
  coverOf: gradedCoverOf,
  completeLook,
});
