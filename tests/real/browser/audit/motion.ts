/** Runs in the page. Says which rules of these style sheets would move something under the browser's present settings. */
export function movingRules(styleSheets: string[]): string[] {
  const STILL = /^(opacity|color|background-color|visibility)$/;
  const keyframes = new Map<string, CSSKeyframesRule>();
  const styles: CSSStyleRule[] = [];
  function gather(rules: CSSRuleList): void {
    for (const rule of rules) {
      if (rule instanceof CSSKeyframesRule) keyframes.set(rule.name, rule);
      else if (rule instanceof CSSStyleRule) styles.push(rule);
      else if (rule instanceof CSSMediaRule && /motion/.test(rule.conditionText)) {
        if (matchMedia(rule.conditionText).matches) gather(rule.cssRules);
      } else if (rule instanceof CSSGroupingRule) gather(rule.cssRules);
    }
  }
  for (const text of styleSheets) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    gather(sheet.cssRules);
  }

  const ease = styles.map(({ style }) => style.getPropertyValue('--ease')).findLast(Boolean) ?? '';
  const moves = (name: string): boolean =>
    [...(keyframes.get(name)?.cssRules ?? [])].some((frame) =>
      [...(frame as CSSKeyframeRule).style].some((property) => !STILL.test(property)),
    );
  return styles.flatMap(({ selectorText, style }) => {
    const parts = (property: string): string[] =>
      style
        .getPropertyValue(property)
        .replaceAll('var(--ease)', ease)
        .split(/,(?![^(]*\))/)
        .filter((part) => part && !/step|^none/.test(part));
    const moving = [
      ...parts('animation').filter((part) => part.split(' ').some(moves)),
      ...parts('transition').filter((part) => !part.split(' ').some((word) => STILL.test(word))),
    ];
    return moving.length > 0 || style.scrollBehavior === 'smooth' ? [selectorText] : [];
  });
}
