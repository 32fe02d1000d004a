import {
  Activity,
  Blocks,
  Building2,
  Cable,
  FileText,
  Globe,
  Handshake,
  KeyRound,
  Languages,
  MapPin,
  MessageSquareText,
  Palette,
  PanelTop,
  ScrollText,
  Shapes,
  ShieldCheck,
  UsersRound,
} from 'lucide-react';

export const SETTINGS_GROUPS = [
  {
    name: 'portal',
    sections: [
      { name: 'branding', to: '/admin/branding', icon: Palette },
      { name: 'content', to: '/admin/content', icon: FileText },
      { name: 'region', to: '/admin/region', icon: Languages },
      { name: 'domain', to: '/admin/domain', icon: Globe },
      { name: 'website', to: '/admin/website', icon: PanelTop },
    ],
  },
  {
    name: 'reports',
    sections: [
      { name: 'categories', to: '/admin/categories', icon: Shapes },
      { name: 'places', to: '/admin/places', icon: MapPin },
      { name: 'offices', to: '/admin/offices', icon: Building2 },
      { name: 'policy', to: '/admin/policy', icon: ShieldCheck },
    ],
  },
  {
    name: 'access',
    sections: [
      { name: 'people', to: '/customers', icon: UsersRound },
      { name: 'signIn', to: '/admin/sign-in', icon: KeyRound },
      { name: 'audit', to: '/admin/audit', icon: ScrollText },
    ],
  },
  {
    name: 'integrations',
    sections: [
      { name: 'partners', to: '/admin/partners', icon: Handshake },
      { name: 'plugins', to: '/admin/plugins', icon: Blocks },
      { name: 'texts', to: '/admin/texts', icon: MessageSquareText },
      { name: 'apiKeys', to: '/admin/api-keys', icon: Cable },
      { name: 'health', to: '/admin/health', icon: Activity },
    ],
  },
] as const;

export type SectionName = (typeof SETTINGS_GROUPS)[number]['sections'][number]['name'];
