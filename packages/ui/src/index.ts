export { ActionCard } from './action-card.tsx';
export { ActionDialog } from './action-dialog.tsx';
export { Badge, type Tone } from './badge.tsx';
export { Button, ButtonLink, IconButton } from './button.tsx';
export { classes } from './classes.ts';
export { CopyButton, CopyField } from './copy.tsx';
export { useDateText } from './date-text.ts';
export { ConfirmButton } from './confirm-button.tsx';
export { Dialog } from './dialog.tsx';
export { EmptyState } from './empty-state.tsx';
export { ErrorNotice, ErrorState } from './error-state.tsx';
export { ErrorSummary } from './error-summary.tsx';
export { useErrorText, useIssueText } from './error-text.ts';
export {
  Checkbox,
  FieldGroup,
  type FieldProps,
  SelectField,
  TextArea,
  TextField,
} from './fields.tsx';
export { FieldGrid, FormSection } from './form-section.tsx';
export { useHydrated } from './hydrated.ts';
export { useLabelText } from './label-text.ts';
export { Loading, ProgressBar, Skeleton } from './loading.tsx';
export { default as uiTexts } from './locales/en.ts';
export { uiTranslations } from './locales/translations.ts';
export { NavItem } from './nav-item.tsx';
export { Notice } from './notice.tsx';
export { PageHeader, useDocumentTitle } from './page-header.tsx';
export { PagedList } from './paged-list.tsx';
export { PhotoButton } from './photo-button.tsx';
export { type Picture, usePhotoPreview } from './photo-preview.ts';
export { useReportWording } from './report-wording.ts';
export { Section } from './section.tsx';
export { shrinkPhoto } from './shrink-photo.ts';
export { Switch } from './switch.tsx';
export { toast, Toaster, useToastsAtBottom } from './toast.tsx';
