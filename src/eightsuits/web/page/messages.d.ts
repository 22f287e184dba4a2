// Written by tools/page_types.py from the table's own types.

export interface Requests {
  move: {
    source: number;
    cards?: number | null;
    target?: number | null;
  };
  deal: Record<string, never>;
  undo: Record<string, never>;
  redo: Record<string, never>;
  restart: Record<string, never>;
  "go-back": {
    moves: number;
  };
  finish: Record<string, never>;
  follow: {
    kind: "coach" | "solver";
    watching?: boolean;
  };
  "take-back": Record<string, never>;
  resume: {
    id: string;
  };
  new: {
    game: string;
    suits?: number;
    collect?: string;
    level?: string | null;
    deal?: string;
    resume?: boolean;
  };
  "deal-again": Record<string, never>;
  again: {
    id: string;
  };
  daily: {
    day: string;
    suits: number;
  };
  open: {
    text?: string | null;
    file?: string | null;
  };
  settings: {
    changes: Record<string, string | boolean>;
  };
  close: {
    kind: "ending" | "finish" | "notice" | "take-back" | "unsaved";
  };
  clock: {
    away?: boolean;
  };
  hint: {
    kind: "coach" | "solver";
  };
  review: {
    id: string;
  };
  replay: {
    id: string;
    first?: number;
  };
  record: {
    id: string;
  };
  layout: {
    text: string;
  };
  games: Record<string, never>;
  preview: {
    game: string;
    suits?: number;
    level?: string | null;
    deal?: string;
  };
  past: {
    skip?: number;
  };
  statistics: Record<string, never>;
  calendar: Record<string, never>;
  import: Blob;
}

export interface Answers {
  move: Changed;
  deal: Changed;
  undo: Changed;
  redo: Changed;
  restart: Changed;
  "go-back": Changed;
  finish: Changed;
  follow: Changed;
  "take-back": Changed;
  resume: Changed;
  new: Changed;
  "deal-again": Changed;
  again: Changed;
  daily: Changed;
  open: Changed;
  settings: Changed;
  close: Current;
  clock: Current;
  hint: Hinted;
  review: Reviewed;
  replay: Replay;
  record: RecordText;
  layout: Miscount;
  games: GameList;
  preview: Preview;
  past: PastGames;
  statistics: Statistics;
  calendar: Calendar;
  import: Imported;
}

export interface Column {
  down: number;
  up: Array<string>;
  run: number;
}

export interface Frame {
  columns: Array<Column>;
  stock: number;
  foundations: Array<string>;
  piles: number;
}

export interface Move {
  source: number;
  target: number;
  cards: number;
  deal: boolean;
}

export interface Lift {
  targets: Array<number>;
  click: Move | null;
}

export interface Choice {
  action: "deal-again" | "finish" | "other-games" | "restart" | "review" | "take-back" | "undo";
  label: string;
}

export interface Offer {
  kind: "ending" | "finish" | "notice" | "take-back" | "unsaved";
  text: string;
  choices: Array<Choice>;
  heading: string;
  note: string;
}

export interface Settings {
  theme: "contrast" | "dark" | "light";
  speed: "fast" | "normal" | "off" | "slow";
  four_colours: boolean;
  large_faces: boolean;
  dim_stuck: boolean;
  left_handed: boolean;
  sounds: boolean;
  strict: boolean;
  outlook: boolean;
}

export interface State {
  run: string;
  news: number;
  revision: number;
  id: string;
  game: string;
  name: string;
  suits: number;
  collect: string;
  deal: string | null;
  level: "easy" | "medium" | "hard" | null;
  lastLevel: "easy" | "medium" | "hard" | null;
  daily: string | null;
  counts: boolean;
  subtitle: string;
  frame: Frame;
  lifts: Array<Array<Lift>>;
  status: "lost" | "playing" | "won";
  score: number;
  moves: number;
  seconds: number;
  clockRuns: boolean;
  started: boolean;
  unaided: boolean;
  canUndo: boolean;
  canRedo: boolean;
  canTakeBack: boolean;
  takeBackLabel: string;
  canFinish: boolean;
  canHint: boolean;
  canReview: boolean;
  onPlan: boolean;
  outlook: string | null;
  outlookAnswer: string;
  outlookMeaning: string;
  excuse: string | null;
  notice: string | null;
  saving: boolean;
  offers: Array<Offer>;
  settings: Settings;
}

export interface Changed {
  state: State;
  frames: Array<Frame>;
  said: string;
}

export interface Current {
  state: State;
}

export interface Hint {
  moves: Array<Move>;
  steps: Array<string>;
  reason: string;
  winning: boolean;
  playsOn: boolean;
  adviser: string;
  sees: string;
}

export interface Hinted {
  hint: Hint | null;
}

export interface Slip {
  at: number;
  played: number;
  better: number;
  moves: Array<Move>;
  reason: string;
}

export interface Moment {
  at: number;
  kind: "fine" | "lost" | "slip";
  label: string;
  words: string;
  moves: Array<Move>;
}

export interface Review {
  length: number;
  last_winnable: number | null;
  proved: boolean;
  better: Array<Move>;
  summary: string;
  slips: Array<Slip>;
  moments: Array<Moment>;
}

export interface Reviewed {
  review: Review;
}

export interface Replay {
  length: number;
  frames: Array<Frame>;
}

export interface RecordText {
  record: string;
}

export interface Miscount {
  missing: Array<string>;
  extra: Array<string>;
}

export interface GameFacts {
  id: string;
  name: string;
  summary: string;
  decks: number;
  layout: Array<number>;
  face_up: boolean;
  by_suit: boolean;
  single_cards: boolean;
  deal_with_gap: boolean;
  stock: number;
  rules: Record<string, string>;
  rarelyWinnable: boolean;
}

export interface GameList {
  games: Array<GameFacts>;
}

export interface PastGame {
  id: string;
  game: string;
  suits: number;
  deal: string | null;
  level: "easy" | "medium" | "hard" | null;
  daily: string | null;
  counts: boolean;
  cursor: number;
  spent: number;
  undone: boolean;
  helped: boolean;
  seconds: number;
  started: number | null;
  result: "won" | "lost" | null;
  ended: number | null;
  clean: boolean | null;
  final_score: number | null;
  final_moves: number | null;
  final_seconds: number | null;
  stuck: boolean;
  played_for: boolean;
  changed: number;
  origin: string | null;
  cards_key: string;
  length: number;
  moves: number;
  name: string;
  title: string;
  outcome: string;
  details: string;
  canContinue: boolean;
  canReview: boolean;
}

export interface Preview {
  about: string;
  warning: string;
  atStake: PastGame | null;
  waiting: Array<PastGame>;
}

export interface PastGames {
  games: Array<PastGame>;
  more: boolean;
}

export interface ChartPoint {
  time: number;
  games: number;
  overall: number;
  recent: number;
}

export interface Figures {
  game: string;
  name: string;
  suits: number;
  played: number;
  won: number;
  lost: number;
  won_unaided: number;
  win_rate: number | null;
  streak: number;
  best_streak: number;
  best_score: number | null;
  best_seconds: number | null;
  fewest_moves: number | null;
  chart: Array<ChartPoint>;
  cells: Array<string>;
}

export interface Statistics {
  games: Array<Figures>;
  headings: Array<string>;
  note: string;
}

export interface Calendar {
  days: Record<string, "played" | "won">;
  first: string;
}

export interface Imported {
  state: State;
  frames: Array<Frame>;
  said: string;
  added: number;
}
