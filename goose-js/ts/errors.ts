/** Rules that are not valid. */
export class RulesError extends Error {
  override readonly name = "RulesError";

  constructor(
    message: string,
    /** The key of the rule file that is at fault. */
    readonly key?: string,
    readonly square?: number,
    /** From 1, if the rules were read from TOML and a line of it is at fault. */
    readonly line?: number,
  ) {
    super(message);
  }
}

/** A set-up, an input, a save or a snapshot that is refused. The game is as it was. */
export class PlayError extends Error {
  override readonly name = "PlayError";
}

/** An analysis that cannot be done. */
export class AnalysisError extends Error {
  override readonly name = "AnalysisError";

  constructor(
    message: string,
    /** The bytes that an exact answer would take, if that is the obstacle. */
    readonly needed?: number,
  ) {
    super(message);
  }
}
