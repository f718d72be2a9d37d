import type { Chapter } from "../chapters.ts";

export const sightText: readonly Chapter[] = [
  {
    title: "Height and cover",
    allRulings: false,
    passages: [
      {
        text: "Whether a target is seen at all, and so total cover, goes by `width`. Cover counts against melee too, and the best grade applies.",
      },
      {
        rule: "cover.low",
        text: "**Ruling:** a low obstacle, or the edge of higher or lower ground, gives cover by the share of the target's height that it hides. Only what hides the whole height stops the lines of `cover.corner`.",
      },
      {
        rule: "cover.creature",
        text: "A creature in the way gives cover, be it friend or foe. **Ruling:** it is in the way when the line between the centres of the two spaces passes through the inside of its own space. Touching a corner is not enough. One that is smaller than a square, or down, or wholly above or below the line, is never in the way. Between two who are not on one ground, that line runs from the eye to the middle of the target.",
      },
      {
        rule: "cover.terrain",
        text: "**Ruling:** some terrain gives a fixed grade: to whoever is in `woods` or a `pit`, shares a square with a `tree`, or is in or beside a `trench`; to whoever is at a `window`, a barred door or a `berm` when the other is not; and on a `city-wall` against those below. A `hedge` is 3 ft high and a `wagon` 4 ft, unless they say otherwise.",
      },
      {
        rule: "cover.ignored",
        text: "A creature with one of the traits that a grade lists under `ignoredBy` counts that grade as none. The other grades stand.",
      },
    ],
  },
  {
    title: "Light and obscurement",
    allRulings: false,
    passages: [
      {
        rule: "obscured",
        text: "A target in `dim` light or `fog` has partial concealment, and one in `darkness`, `smoke` or `magical-darkness` total. **Ruling:** `dim` and `darkness` do not block, so a lit creature is seen across the dark. The other three also conceal all that is seen from them or through them. A piece may set its own `grade`, `senses`, `blocking` and `distance`. The worst concealment applies.",
      },
      {
        rule: "obscured.light",
        text: "Within a light's `radius` there is bright light, and from there to its `dimRadius` dim light. No light lifts `magical-darkness`. **Ruling:** the light that counts is that at the target's centre.",
      },
      {
        rule: "obscured.water",
        text: "**Ruling:** from above the surface, a creature under `water` has total concealment, or partial if the water is `clear`.",
      },
      {
        rule: "senses.invisible",
        text: "An `invisible` creature has total concealment from all eyes but `truesight`. Other senses find it as usual. A `blinded` creature has no use of any sense that goes by sight.",
      },
      {
        rule: "senses.acuity",
        text: "The best sense counts. A precise one leaves a creature `observed`. An imprecise one (`hearing`, `scent`, `tremorsense`) tells where it is and no more: it is `hidden`, and has total concealment. A vague one (`smell`) tells only that it is about: it is `undetected`. With none it is `unnoticed`. **Ruling:** a creature has only the senses that it lists, or else `vision`. Those that are not precise find creatures, and show nothing of the map.",
      },
    ],
  },
];
