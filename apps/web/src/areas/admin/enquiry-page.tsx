import { PageHeader } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { EnquiryForm } from '../../features/enquiries/enquiry-form.tsx';
import { LoggedEnquiry } from '../../features/enquiries/logged-enquiry.tsx';
import { NotOffered } from '../../features/reports/not-offered.tsx';
import { WithCategories } from '../../features/reports/with-categories.tsx';
import { WithReport } from '../../features/reports/with-report.tsx';

export default function EnquiryPage(): ReactNode {
  const { t } = useTranslation(['enquiries', 'admin']);
  // In the address, so that a reload still shows the reference.
  const [params, setParams] = useSearchParams();
  const logged = params.get('logged');

  return (
    <div className="max-w-3xl">
      <PageHeader title={t('admin:nav.enquiry')} />
      {logged ? (
        <WithReport id={logged}>{(report) => <LoggedEnquiry report={report} />}</WithReport>
      ) : (
        <WithCategories>
          {(all) => {
            const [first, ...others] = all.filter((one) => one.enabled && one.subject !== 'person');
            if (!first) return <NotOffered others={all.some(({ enabled }) => enabled)} />;
            return (
              <EnquiryForm
                categories={[first, ...others]}
                onSent={({ id }) => setParams({ logged: id }, { flushSync: true })}
              />
            );
          }}
        </WithCategories>
      )}
    </div>
  );
}
