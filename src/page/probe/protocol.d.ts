/* The methods of the probe: what C may give each, and what it answers. The type checker holds the
   JavaScript to this file, and probe_protocol.c holds each answer to it as it arrives, so it may use
   only the syntax that src/base/shape.h lists. An `id` is the probe's number for an element. */

export type None = {};
export type Element = { id: number };
export type Point = { x: number; y: number };
export type Box = Point & { width: number; height: number };

/* [top, most, left, most] */
export type ScrollPosition = number[];

/* Where a frame's own viewport starts in its parent's, and [a, b, c, d] of the matrix that turns and scales it.
 * In perspective, `depth` is [m14, m24] of that matrix. */
export type FrameOrigin = Point & { axes: number[]; depth?: number[] };

/* What there is to say about one element. An ARIA state is the page's own text, in lower case. */
export type Fact = {
  id?: number;
  tag?: string;
  role?: string;
  name?: string;
  /* What a person calls it where the markup gives no name, or only a placeholder: the words beside it, its column's
     header, or its icon's tooltip. A ref does not depend on it. */
  label?: string;
  byHeader?: boolean;
  /* The row, card or item that it belongs to. `words` has a tab between each two texts. A `twinned` one reads the same
     as another of its list. `entries` is a hash of what its fields hold and its buttons say. */
  record?: { id: number; words: string; entries: number; twinned?: boolean };
  /* What stands in for a missing name: its text, the raw material of a hint, a dialog's heading. */
  excerpt?: string;
  clues?: string;
  shape?: string;
  title?: string;
  /* Why an element that is no control may react to a click. */
  click?: 'listener' | 'pointer' | 'focus' | 'delegated' | 'hover';
  large?: boolean;

  type?: string;
  value?: string;
  /* Of a long value, which is cut unless it is a whole one. */
  length?: number;
  wholeValue?: boolean;
  range?: number[];
  /* It is a secret field, and whether it holds anything. It then has no value. */
  secret?: boolean;
  shows?: string;
  placeholder?: string;
  formats?: Record<string, string[]>;
  options?: string[];
  optionCount?: number;
  problem?: string;

  checked?: string;
  pressed?: string;
  expanded?: string;
  selected?: string;
  current?: string;
  sort?: string;
  invalid?: string;
  readonly?: string;
  required?: string;
  busy?: string;
  rowcount?: string;
  colcount?: string;
  rowindex?: number;
  colindex?: number;
  setsize?: number;
  /* Of a cell, its width in columns; and the columns before it, or at the end of a row, that cells from above take. */
  colspan?: number;
  spannedBefore?: number;
  disabled?: boolean;
  focused?: boolean;
  playing?: boolean;
  haspopup?: string;
  multiline?: string;
  level?: number;
  /* It is the active descendant of what has focus. */
  active?: boolean;
  /* A state that only a class or an icon tells. */
  looks?: string;
  struck?: boolean;
  onHover?: boolean;

  /* Its class attribute; known only outside a walk. */
  classes?: string;

  /* The rest is known only in a walk. */
  kids?: (Fact | string)[];
  /* Text whose white space counts, in place of an element. */
  pre?: string;
  block?: boolean;
  clipped?: boolean;
  covered?: boolean;
  faint?: boolean;
  ticker?: number;
  /* It is the page's navigation, header, footer or sidebar. */
  aside?: boolean;
  /* It is a row, card or item of a list. */
  item?: boolean;
  /* It is a column of the screen, or lies over the rest. */
  pane?: 'beside' | 'over';
  /* Like things in it, which are left out of its kids. */
  run?: { count: number; first: Fact };
  /* The control that it is the label of. */
  labels?: number;
  scroll?: ScrollPosition;
  /* Its centre. */
  box?: number[];
  frame?: FrameOrigin & { clip: number[] };
};

export type Summary = {
  url: string;
  title: string;
  readyState: string;
  viewport: { width: number; height: number; dpr: number };
  scroll: Point;
  page: { width?: number; height?: number };
};

export type Changes = {
  looks: {
    id: number;
    tag: string;
    text: string;
    attributes: string[];
    onTarget: boolean;
    was?: string;
    now?: string;
  }[];
  asked: { kind: string; detail: string }[];
  elsewhere: { text: string; urgent: boolean }[];
  unseen: number;
  removals: number;
  flashes: string[];
  invalid?: { fact: Fact; message: string; hidden: boolean };
  drawn?: string;
};

export type Look = {
  kids: (Fact | string)[];
  overlay: boolean;
  overflowed: boolean;
  /* It ended at `mostNodes`. */
  stopped: boolean;
  moreClipped: boolean;
  texts: number;
  /* The actions that rows show under the pointer. */
  onHover: string[];
  /* The share of the screen that the largest canvas takes. */
  painted: number;
  scripted: boolean;
  hollow: boolean;
  animated?: boolean;
  summary: Summary;
  scroll: ScrollPosition;
  pdf?: boolean;
  focus: Fact | null;
  selected: string;
  changes?: Changes;
};

export type Match = Fact & {
  rank: number;
  /* The words are not its name: they stand beside it, or are all its text, or one of its texts. */
  by?: 'beside' | 'text' | 'cell';
  quote?: string;
  snippet?: string;
  context: string;
  side?: string;
  leadsTo?: string;
  /* It lies behind an overlay, and so is no rival of what is in front. */
  behind?: boolean;
};

/* What a text is compared with. A `node` is a run of an element's own text, and a `pattern` has `flags`. */
export type Words = {
  text: string;
  mode: 'part' | 'whole' | 'start' | 'end' | 'node' | 'pattern';
  caseless?: boolean;
  flags?: string;
};

/* A pseudo-class that the browser cannot judge. */
export type Test = { name: string; text?: Words; list?: Compound[][]; index?: number };
export type Compound = { combinator: string; css: string; tests: Test[] };

/* The part of a selector between two ">>". `source` is a role, a path or a word, as `engine` has it. */
export type Stage = {
  engine: string;
  source?: string;
  text?: Words;
  list?: Compound[][];
  attributes?: Record<string, Words>;
  index?: number;
  inner?: Stage[];
};

export type Cover = Fact & { tag: string; text: string; around: boolean; stays: boolean };
/* A select that the page draws, with the options of its list while that is open. */
export type DrawnList = {
  choices: {
    /* The element that holds its first words, its `title`; that of the whole option; and that of its column. */
    id: number;
    choice: number;
    column: number;
    text: string;
    title: string;
    disabled: boolean;
    selected: boolean;
    /* What opens it, if it is a closed branch. */
    unfolder?: number;
    isBranch: boolean;
    inNextColumn: boolean;
    covered: boolean;
  }[];
  /* The text of its input, and the other runs of text in the field. */
  value: string;
  shows: string[];
  /* The field is the list itself. */
  isInline: boolean;
  /* A layer has gone since markLayers. */
  hasClosed: boolean;
  filters: boolean;
  inDialog: boolean;
  /* Where the wheel moves the list, how far a turn may go so that no row is missed, and how far it is scrolled. */
  wheel?: Point & { step: number; top: number };
};

export type Aim = { state: string; x?: number; y?: number; scrolled?: boolean; reveals?: boolean; cover?: Cover };

/* What consent rests on. Every member is required, so that a missing fact is never read as no risk. */
export type Intent = {
  site: string;
  url: string;
  kind: 'none' | 'field' | 'opener' | 'choice' | 'link' | 'button';
  label: string;
  words: string;
  icon: string;
  around: string;
  link: string;
  submit: string;
  marks: string[];
  dialog: number;
  opaque: boolean;
  multiline: boolean;
  secret: boolean;
  inForm: boolean;
  searches: boolean;
  isSearch: boolean;
  isTab: boolean;
  serviceWorker: boolean;
};

export type Stakes = {
  around: string[];
  chosen: string[];
  fields: string[];
  box?: { x: number; y: number; width: number; height: number };
  viewport: { width: number; height: number };
};

export type FileInput = {
  id?: number;
  multiple?: boolean;
  disabled?: boolean;
  directory?: boolean;
  otherField?: boolean;
};
export type FileFacts = { name: string; size: number; lastModified?: number };

export type Part = { kind?: string; id?: number; selector?: Stage[]; whole?: boolean };
export type Outline = { tag?: string; kids: (Outline | string)[] };

/* [column, text, link?] */
export type Cell = unknown[];
export type Rows = {
  lost?: boolean;
  hovered?: boolean;
  folded?: boolean;
  motion?: string;
  rows?: { index: number; y: number; busy: boolean; cells: Cell[] }[];
  headers?: { index: number; apart?: boolean; cells: Cell[] }[];
  more?: boolean;
  sideways?: boolean;
  total?: number;
  columns?: number;
  from?: number;
  to?: number;
  top?: number;
  height?: number;
  end?: number;
  left?: number;
  width?: number;
  right?: number;
};
export type RowSet = {
  id: number;
  tag?: string;
  across?: number;
  count: number;
  width: number;
  fact: Fact;
  title: string;
  shape: string;
  score: number;
};

export type Protocol = {
  /* Seeing */
  summary: { options: None; answer: Summary };
  look: {
    options: { id?: number; whole?: boolean; clip?: number[]; boxes?: boolean; changes?: boolean; mostNodes?: number };
    answer: Look;
  };
  search: {
    options: {
      id?: number;
      name?: string;
      role?: string;
      selector?: Stage[];
      within?: string;
      limit: number;
      /* It is for a target: text is its innermost element, not its block. */
      precise?: boolean;
      boxes?: boolean;
    };
    answer: {
      matches: Match[];
      total: number;
      hidden: number;
      firstHidden?: Fact;
      frames: number[];
      unloaded: Fact[];
      pdf: boolean;
      virtual: boolean;
    };
  };
  /* With `one`, nothing is read unless just one matches. `name` is an attribute's. */
  locate: {
    options: { selector: Stage[]; read?: string; name?: string; one?: boolean };
    answer: { total: number; values: unknown[]; field?: string; unfit?: string };
  };
  identify: { options: Element & { byText: boolean }; answer: { name: string; fact: Fact } };
  findLikes: { options: { tag: string; name: string; byText: boolean; words?: string; hint?: string }; answer: Fact[] };
  areShown: { options: { ids: number[] }; answer: boolean[] };
  measure: { options: { id?: number; ids: number[]; reveal?: boolean }; answer: ((Box & { seen: boolean }) | void)[] };
  locateElements: {
    options: { ids: number[] };
    answer: { language: string; elements: ((Box & { selector: string; fact: Fact }) | void)[] };
  };
  drawLabels: { options: { labels: { id: number; text: string }[] }; answer: void };
  removeLabels: { options: None; answer: void };

  /* Frames */
  listFrames: { options: None; answer: { frames: number[] } };
  frameOrigin: { options: Element; answer: FrameOrigin };
  frameIdentity: { options: None; answer: { url: string; name: string } };

  /* Settling and reporting */
  arm: { options: { timerMs: number; id?: number; hasPasskey?: boolean }; answer: void };
  settle: {
    options: { waitMs: number; loading?: boolean; hastens?: boolean };
    answer: { timers: number; animations: number; idle: boolean };
  };
  prepare: { options: None; answer: void };
  hasStarted: { options: None; answer: boolean };
  standDown: { options: None; answer: void };
  startsLate: { options: { waits: boolean }; answer: boolean };
  nextChange: { options: { id?: number; waitMs: number }; answer: void };
  outOfSight: { options: { ids: number[]; scrolled: boolean }; answer: boolean[] };

  /* The pointer */
  aim: {
    options: Element & {
      force?: boolean;
      anyState?: boolean;
      center?: boolean;
      impatient?: boolean;
      hovered?: boolean;
      moved?: boolean;
      /* From the element's top left corner, inside its border. */
      position?: Point;
    };
    answer: Aim;
  };
  /* `dx` and `dy` lead from the middle of the strip to the element. */
  findStrip: {
    options: Element & { moved: boolean };
    answer: { dx: number; dy: number; middle: Point; arrow?: Point } | null;
  };
  awaitSwipe: { options: None; answer: void };
  activate: { options: Element; answer: void };
  aimThrough: { options: Element & { x: number; y: number; force?: boolean; scrolled?: boolean }; answer: Aim };
  controlInMiddle: { options: Element; answer: Fact | null };
  aimAt: { options: Point; answer: { fact: Fact | null; origin?: FrameOrigin; width: number; height: number } };
  takeReceipt: {
    options: None;
    /** What `slipped` was pressed, and moved away before the release; it is `lost` if only a click works it. */
    answer: {
      pointer?: 'none' | 'hit' | 'missed' | 'slipped' | 'lost';
      moved?: boolean;
      keys: number;
      dropped: boolean;
    };
  };
  holdsMore: { options: Element; answer: boolean };
  findScroller: {
    options: { id?: number; vertical: boolean };
    answer: {
      id: number;
      fact: Fact | null;
      position: ScrollPosition;
      height: number;
      point?: Point;
      scripted: boolean;
    };
  };
  scrollBox: { options: Element & { dx?: number; dy?: number }; answer: ScrollPosition };
  awaitScroll: { options: Element & { from: ScrollPosition; dx: number; dy: number }; answer: void };

  /* Fields */
  findField: {
    options: Element;
    answer: {
      state: string;
      fact?: Fact;
      type?: string;
      proxy?: boolean;
      hasModel?: boolean;
      boxes?: number;
      picked?: boolean;
    };
  };
  focus: {
    options: Element & { select?: 'all' | 'start' | 'end' };
    answer: { focused: boolean; whole?: boolean; empty?: boolean; taker?: Fact | null; isHeir?: boolean };
  };
  blur: { options: Element; answer: void };
  readFocus: { options: None; answer: { fact: Fact | null; editable: boolean; selected: string } };
  readValue: { options: Element & { spread?: boolean }; answer: { value: string } };
  readEntry: {
    options: Element;
    answer: {
      value: string;
      wentIn: boolean;
      focused: boolean;
      drewWords: boolean;
      texts: string[];
      listShut: boolean;
      awaitsChange: boolean;
      bearsLeaving: boolean;
      pointsAtPopup: boolean;
      heir?: Fact;
      heirValue?: string;
    } | null;
  };
  leaveAndReturn: { options: Element; answer: void };
  setValue: { options: Element & { value: string }; answer: { valid: boolean; value: string } };
  paste: { options: { id?: number; text: string }; answer: boolean };
  readSlider: { options: Element; answer: { now: number; least: number; most: number } };
  findTrack: { options: Element; answer: { fact: Fact; length: number; breadth: number; vertical: boolean } };
  copySelection: { options: Element; answer: { value: string; whole: boolean } };
  /** `ends` is given for an editor that keeps its own selection. */
  selectText: { options: Element & { text: string }; answer: { count: number; ends?: Point[] } };
  listOptions: {
    options: Element;
    answer: {
      state: string;
      id?: number;
      multiple?: boolean;
      named?: boolean;
      options?: { value: string; text: string; disabled: boolean; selected: boolean }[];
    };
  };
  chooseOptions: { options: Element & { indexes: number[]; focuses: boolean }; answer: void };
  markLayers: { options: Element; answer: void };
  readDrawnList: { options: Element & { after?: number }; answer: DrawnList };
  readChecked: { options: Element; answer: { fact?: Fact; radio?: boolean; mixed?: boolean; checked?: boolean } };

  /* Files. C gives watchUpload the input itself. */
  findFileInput: { options: Element; answer: FileInput };
  watchUpload: { options: unknown; answer: FileInput };
  giveFiles: {
    options: { id?: number; whole?: boolean; files: { name: string; type: string; data: string }[] };
    answer: void;
  };
  dropFiles: {
    options: Element & { whole?: boolean; files: { name: string; type: string; data: string }[] };
    answer: boolean;
  };
  mayBeRestyled: { options: None; answer: boolean };
  wheelShift: { options: None; answer: Point };
  awaitUpload: { options: None; answer: void };
  takeUpload: { options: None; answer: FileFacts[] };
  readTrial: { options: None; answer: FileFacts[] };
  saveShownFile: { options: None; answer: boolean };

  /* Consent, flows and secrets. readIntent's `id` is 0 for the document alone. */
  readIntent: { options: Element; answer: Intent };
  readStakes: { options: { id: number; entered: number[] }; answer: Stakes };
  readLandmark: {
    options: Element & { always?: boolean };
    answer: {
      role?: string;
      name?: string;
      context?: string;
      secret?: boolean;
      type?: string;
      checked?: boolean;
      choiceOf?: string;
    };
  };
  focusMayBeSecret: { options: None; answer: boolean };
  readOrigin: { options: { id?: number }; answer: string };
  enterSecret: { options: Element & { value: string }; answer: 'unfit' | 'unfocused' | 'entered' };
  holdsSecret: { options: { values: string[] }; answer: boolean };
  focusHoldsSecret: { options: { values: string[] }; answer: boolean };
  drawMasks: { options: { values: string[] }; answer: void };
  removeMasks: { options: None; answer: void };

  /* For a developer. Times are milliseconds since the document began to load. */
  fetchText: { options: { url: string; mostBytes: number }; answer: string | void };
  readTimings: {
    options: None;
    answer: {
      now: number;
      firstByte?: number;
      firstPaint?: number;
      largest?: { at: number; url: string; fact?: Fact };
      /* An `expected` one came soon after input. */
      shifts: { at: number; value: number; expected: boolean; fact?: Fact }[];
      inputs: { name: string; at: number; ms: number; handlerMs: number; fact?: Fact }[];
      frames: { at: number; ms: number; scripts: { ms: number; invoker: string; name: string; url: string }[] }[];
      requests: { url: string; at: number; ms: number; bytes: number; blocking: boolean }[];
      unsized: { url: string; fact: Fact }[];
    };
  };

  /* Reading. The first three answer null when the selector matches nothing. */
  readContent: { options: Part; answer: string | null };
  readOutline: { options: Part; answer: Outline | null };
  readAttributes: { options: Part; answer: { tag: string; secret: boolean; attributes: (string | null)[][] } | null };
  readPixelsOnly: { options: Part; answer: { canvas?: number[]; pdf: boolean; holdsPdf: boolean } };
  readPresence: {
    /* `exactly` asks if `text` is all that the page says. */
    options: { selector?: Stage[]; text?: string; exactly?: boolean };
    answer: {
      url: string;
      visible: boolean;
      hasText: boolean;
      found?: { tag: string; text: string; width: number; height: number };
    };
  };

  /* Rows */
  findRowSets: { options: { id?: number; like?: string; whole?: boolean }; answer: RowSet[] };
  beginRows: { options: RowSet & { document?: number }; answer: void };
  readRows: {
    options: {
      top?: number;
      left?: number;
      after: number;
      headers?: boolean;
      away?: boolean;
      wheeled?: boolean;
      whole?: boolean;
    };
    answer: Rows;
  };
  showEnd: { options: None; answer: { drawn: boolean; busy: boolean; putOff: boolean; saysEnd: boolean } };
  markRows: { options: None; answer: void };
  readRowState: {
    options: None;
    answer: {
      change: 'same' | 'grew' | 'replaced';
      hasRows: boolean;
      loading: boolean;
      empty: boolean;
      notice?: string;
      cutOff: boolean;
    };
  };
  turnWheel: { options: { share: number; begins: boolean }; answer: boolean };
  endRows: { options: None; answer: void };
  findPager: {
    options: Element & {
      tag?: string;
      across?: number;
      control?: number;
      byNumbers?: boolean;
      pressed?: string;
      read: number;
      hasEnded: boolean;
    };
    answer: {
      fact?: Fact;
      name?: string;
      spent?: boolean;
      likely?: Fact[];
      ended?: boolean;
      from: number;
      to: number;
      page: number;
      pages: number;
      total: number;
      earlier: boolean;
    };
  };
};
