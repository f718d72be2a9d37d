/** One rule counts once: of the zones that cite the same rule, only the strongest is kept. */
export function oncePerRule<Z extends { readonly effect: { readonly rule: string } }>(
  zones: readonly Z[],
  strength: (zone: Z) => number,
): Z[] {
  const kept = new Map<string, Z>();
  for (const zone of zones) {
    const rival = kept.get(zone.effect.rule);
    if (!rival || strength(zone) > strength(rival)) kept.set(zone.effect.rule, zone);
  }
  return [...kept.values()];
}
