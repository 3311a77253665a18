import { useEffect, useState } from 'preact/hooks';
import type { SiteSetting } from '../site-setting.ts';

export function useSetting(setting: SiteSetting): boolean {
  const [on, setOn] = useState(setting.isOn);
  useEffect(() => {
    const follow = (): void => setOn(setting.isOn());
    follow();
    return setting.watch(follow);
  }, [setting]);
  return on;
}
