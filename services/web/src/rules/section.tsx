import type { VariantInfo } from '@crownhead/contracts';
import type { ComponentChildren } from 'preact';
import { Board } from '../board/board.js';
import { colourName } from '../language/words.js';
import type { Diagram } from './draughts-diagrams.js';
import { LONGEST_GAME_MOVES } from './draughts-facts.js';
import { t } from './strings.js';

interface SectionProps {
  readonly title: string;
  /** Stands beside the text, or below it on a phone. */
  readonly figure?: ComponentChildren;
  readonly children: ComponentChildren;
}

export const Section = ({ title, figure, children }: SectionProps) => (
  <section class="card rules-section">
    <div class="rules-text">
      <h2>{title}</h2>
      {children}
    </div>
    {figure}
  </section>
);

interface FigureProps {
  readonly variant: VariantInfo;
  readonly diagram: Diagram;
  readonly caption: string;
}

export const Figure = ({ variant, diagram, caption }: FigureProps) => (
  <figure>
    <Board variant={variant} viewedFrom="first" {...diagram} />
    <figcaption class="muted">{caption}</figcaption>
  </figure>
);

export const StartFigure = ({ variant }: { variant: VariantInfo }) => (
  <Figure
    variant={variant}
    diagram={{ pieces: variant.startPieces, marks: [] }}
    caption={t('startCaption', { colour: colourName(variant.colours.first) })}
  />
);

/** A rule's text, marked if it is Crownhead's own. */
export const Rule = ({ text, house }: { text: string; house?: boolean }) => (
  <>
    {text} {house && <span class="badge">{t('house')}</span>}
  </>
);

interface DrawsProps {
  /** The game's own limits, which stand among the draws that all games have. */
  readonly limits: readonly { text: string; house?: boolean }[];
  /** Whether those common draws are house rules here. */
  readonly house?: boolean;
  readonly children?: ComponentChildren;
}

export function Draws({ limits, house, children }: DrawsProps) {
  const rules = [
    { text: t('agreement'), house },
    { text: t('repetition'), house },
    ...limits,
    { text: t('longest', { moves: LONGEST_GAME_MOVES }), house },
  ];
  return (
    <Section title={t('draws')}>
      <p>{t('drawsLead')}</p>
      <ul>
        {rules.map((rule) => (
          <li key={rule.text}>
            <Rule {...rule} />
          </li>
        ))}
      </ul>
      {children}
      <p>{t('winFirst')}</p>
      {rules.some((rule) => rule.house) && <p class="muted">{t('houseNote')}</p>}
    </Section>
  );
}

export const List = ({ items }: { items: readonly string[] }) => (
  <ul>
    {items.map((item) => (
      <li key={item}>{item}</li>
    ))}
  </ul>
);
