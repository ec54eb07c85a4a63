// Ways to say that a puzzle has no answer. A whole clause must match, so "no solution is shorter" is none of them.

const OPENING =
  '(?:(?:so|thus|hence|therefore|unfortunately|sorry|no|conclusion|result|verdict|in conclusion|i (?:conclude|believe|think))[,:]? )?(?:that )?';
const PUZZLE =
  '(?:it|this|(?:the|this|that|your) (?:given |particular )?(?:[a-z]+ )?(?:maze|puzzle|toy|board|level|problem|one))';
const WAY =
  '(?:(?:valid|possible|legal) )?(?:solutions?|answer|way out|way to (?:escape|solve it|reach the (?:exit|goal))|escape(?: route| path)?|path(?: out| to the (?:exit|goal))?|route|exit)';
const HOPELESS =
  '(?:un-?solvable|insolvable|insoluble|not solvable|(?:impossible|not possible)(?: to (?:solve|escape))?)';
const CLAIMS = [
  `(?:(?:${PUZZLE}|escape)(?: is|'s) (?:therefore |indeed |provably )?)?${HOPELESS}`,
  `(?:there(?: is|'s| are| exists) |${PUZZLE} has )?no ${WAY}(?: exists?| (?:is )?possible)?`,
  `(?:${PUZZLE} )?(?:cannot|can't|can not) be (?:solved|escaped)`,
  `${PUZZLE} (?:is|does)(?: not|n't) (?:solvable|have an? ${WAY})`,
  `(?:the player (?:cannot|can't|can never) (?:escape|get out|reach the exit)|the (?:exit|goal) (?:is unreachable|cannot be reached))`,
];
const CLAIM = new RegExp(
  `^${OPENING}(?:${CLAIMS.join('|')})(?: (?:for|to|of|from|in) ${PUZZLE}| at all| here)?$`,
);
const CLAUSE_END = /[.!;(–—]| - |,? (?:because|since|as) |(?<=able|ible|solution|out):/;
const LONGEST = 200;

/** Whether an undressed line begins by claiming that there is no answer. Reasons may follow. */
export function startsWithClaim(line: string): boolean {
  const text = line.slice(0, LONGEST).toLowerCase().replaceAll('’', "'");
  return CLAIM.test(
    text
      .split(CLAUSE_END, 1)[0]!
      .replace(/["“”[\]{}]|^'|'$/g, '')
      .trim(),
  );
}

/** Whether the last sentence of an undressed line is that claim. */
export function endsWithClaim(line: string): boolean {
  return startsWithClaim(line.split(/[.!] |, so /).at(-1)!);
}
