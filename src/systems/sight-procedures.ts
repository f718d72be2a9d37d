import { completeLook, gradedCoverOf } from "../referee/sight/graded-cover.ts";
import { heightHiddenBy, withHeights } from "../referee/sight/heights.ts";
import { registerLineMethod } from "../referee/sight/methods.ts";
import { perceiveByAcuity, pierce } from "../referee/sight/senses.ts";

registerLineMethod({
  heightHiddenBy,
  withHeights,
  pierce,
  perceive: perceiveByAcuity,
  coverOf: gradedCoverOf,
  completeLook,
});
