import './parts.css';
import type { ComponentChildren } from 'preact';

interface SectionProps {
  readonly title: string;
  /** Buttons and links, beside the title. */
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

export const Section = ({ title, tools, children }: SectionProps) => (
  <section class="card stack console-section" aria-label={title}>
    <div class="console-heading">
      <h2>{title}</h2>
      {tools && <div class="row">{tools}</div>}
    </div>
    {children}
  </section>
);

/** Values by their names. One that is absent is left out. */
export const Facts = ({ facts }: { facts: Record<string, ComponentChildren> }) => (
  <dl class="console-facts">
    {Object.entries(facts)
      .filter(([, value]) => value || value === 0)
      .map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
  </dl>
);
