import { findVariant, type Variant, variants } from '@crownhead/rules';

export function variantNamed(id: string): Variant {
  const variant = findVariant(id);
  if (variant) return variant;
  const known = variants.map((each) => each.id).join(', ');
  throw new Error(`unknown variant ${JSON.stringify(id)}: choose one of ${known}`);
}
