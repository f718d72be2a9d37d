// The procedures that only these systems use. Each registers itself, so that a d20 bundle goes without it.
import "./combat-procedures.ts";
import "./movement-procedures.ts";
import "./sight-procedures.ts";
