import type { Chapter } from "./chapters.ts";

export const concealmentText: readonly Chapter[] = [
  {
    title: "Concealment",
    allRulings: false,
    passages: [
      {
        text: "Concealing terrain has a `grade` (`partial` or `total`), the `senses` that it works against, and may be `blocking` and have a `distance`.",
      },
      {
        rule: "concealment.inside",
        text: "A target in the terrain is concealed from everyone, wherever they stand, and from itself.",
      },
      {
        rule: "concealment.non-blocking",
        text: "Unless the terrain is blocking, a target outside it is not concealed: not from an observer in it, and not when the line crosses it.",
      },
      {
        rule: "concealment.blocking",
        text: "Blocking terrain also conceals a target outside it, from an observer in it and from any observer whose line passes through it.",
      },
      {
        rule: "concealment.distance",
        text: "With a `distance`, the terrain has effect only when the two are at least that far apart. It is the distance between them that counts, not how much terrain lies between.",
      },
      {
        rule: "concealment.senses",
        text: "Each sense is judged alone and the best one counts. **Ruling:** a creature's `senses` are those that can locate a target, each with a range; a sense out of range gives nothing. Ordinary hearing is not among them: that is `blindfight.listen`. Built in: `vision`, `darkvision`, `hearing`, `smell`, `blindsight`, `tremorsense`. `darkvision` is vision that ignores `dim` and `darkness`, and all else that hinders vision hinders it. Raised obstacles, curtains, outlines and woods stop only those two; all else that blocks a line stops every sense but `tremorsense`.",
      },
      {
        rule: "concealment.light",
        text: "Within a light's `radius`, `dim` and `darkness` are gone. **Ruling:** from there to its `dimRadius`, `darkness` counts as `dim`. Radii are straight lines to the target's centre. Full walls, closed doors, solid pieces, city walls, curtains and outlines cast shadows. Light does nothing to `magical-darkness`.",
      },
      {
        rule: "concealment.miss",
        text: "**Ruling:** an attack on a partly concealed target has a 20% miss chance. Total is `blindfight.miss`.",
      },
      {
        text: "A piece of any type in this pack may set all four for itself. **Ruling:** the source gives `dim` and `magical-darkness` as examples; the other types are this project's.",
      },
    ],
  },
];
