//! Counting what clients use.

use crate::clock::Time;
use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// Locks a table that is whole after every statement, so that a panic elsewhere cannot spoil it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Who a limit applies to: an IPv4 address, or an IPv6 /64, since one home has all of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Address {
        Address(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

/// An allowance of `burst` uses, which regains one every `interval`.
#[derive(Clone, Copy)]
pub struct Allowance {
    burst: u32,
    interval: Duration,
    whole_at: Time,
}

impl Allowance {
    pub const fn new(burst: u32, interval: Duration) -> Allowance {
        Allowance { burst, interval, whole_at: Time::ZERO }
    }

    /// Uses one, if one is left.
    pub fn spend(&mut self, now: Time) -> bool {
        let whole_at = self.whole_at.max(now) + self.interval;
        let allowed = whole_at - now <= self.interval * self.burst;
        if allowed {
            self.whole_at = whole_at;
        }
        allowed
    }
}

/// The wrong codes and tokens that each address may still try.
#[derive(Default)]
pub struct Guesses(HashMap<Address, Allowance>);

impl Guesses {
    const EACH: Allowance = Allowance::new(20, Duration::from_secs(6));
    const MAX_ADDRESSES: usize = 100_000;

    /// Counts a wrong guess, unless the address has none left.
    pub fn spend(&mut self, address: Address, now: Time) -> bool {
        self.has_one(address, now) && self.0.entry(address).or_insert(Self::EACH).spend(now)
    }

    pub fn has_one(&self, address: Address, now: Time) -> bool {
        let known = self.0.get(&address).copied();
        known.map_or(self.0.len() < Self::MAX_ADDRESSES, |mut copy| copy.spend(now))
    }

    pub fn forget_old(&mut self, now: Time) {
        self.0.retain(|_, allowance| allowance.whole_at > now);
    }
}

/// Limits how many of something exist at once, in all and for each address.
pub struct Gate {
    total: usize,
    per_address: usize,
    counts: Arc<Mutex<Counts>>,
}

#[derive(Default)]
struct Counts {
    total: usize,
    by_address: HashMap<Address, usize>,
}

/// One place inside a [`Gate`], given back when dropped.
pub struct Permit {
    address: Option<Address>,
    counts: Arc<Mutex<Counts>>,
}

impl Gate {
    pub fn new(total: usize, per_address: usize) -> Gate {
        Gate { total, per_address, counts: Arc::default() }
    }

    /// Without an address, only the total applies.
    pub fn enter(&self, address: Option<Address>) -> Option<Permit> {
        let mut counts = lock(&self.counts);
        let held = address.and_then(|address| counts.by_address.get(&address));
        if counts.total >= self.total || held.is_some_and(|&held| held >= self.per_address) {
            return None;
        }
        counts.total += 1;
        if let Some(address) = address {
            *counts.by_address.entry(address).or_default() += 1;
        }
        Some(Permit { address, counts: self.counts.clone() })
    }

    /// A place for what exists already, even above the limit.
    pub fn admit(&self) -> Permit {
        lock(&self.counts).total += 1;
        Permit { address: None, counts: self.counts.clone() }
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = lock(&self.counts);
        counts.total -= 1;
        if let Some(address) = self.address
            && let Some(held @ 2..) = counts.by_address.remove(&address)
        {
            counts.by_address.insert(address, held - 1);
        }
    }
}

/// The other end of a socket. The socket counts against the limits while a clone of this lives.
#[derive(Clone)]
pub struct Peer {
    pub ip: IpAddr,
    _permit: Arc<Permit>,
}

impl Peer {
    pub fn new(ip: IpAddr, permit: Permit) -> Peer {
        Peer { ip, _permit: Arc::new(permit) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(text: &str) -> Address {
        text.parse::<IpAddr>().unwrap().into()
    }

    #[test]
    fn an_address_has_twenty_guesses_and_regains_ten_a_minute() {
        let mut guesses = Guesses::default();
        let mut spend = |who, second| {
            (0..99).filter(|_| guesses.spend(address(who), Time::from_secs(second))).count()
        };
        assert_eq!(spend("127.0.0.2", 1000), 20);
        assert_eq!(spend("127.0.0.3", 1000), 20);
        assert_eq!(spend("127.0.0.2", 1005), 0);
        assert_eq!(spend("127.0.0.2", 1060), 10);
        guesses.forget_old(Time::from_secs(1120));
        assert_eq!(guesses.0.len(), 1);
    }

    #[test]
    fn one_ipv6_network_is_one_address() {
        assert_eq!(address("2001:db8:0:1::1"), address("2001:db8:0:1:ffff::2"));
        assert_ne!(address("2001:db8:0:1::1"), address("2001:db8:0:2::1"));
        assert_eq!(address("::ffff:127.0.0.2"), address("127.0.0.2"));
        assert_ne!(address("::ffff:127.0.0.2"), address("::ffff:127.0.0.3"));
    }

    #[test]
    fn a_gate_keeps_nothing_of_those_who_have_gone() {
        let gate = Gate::new(3, 2);
        let enter = |who| gate.enter(Some(address(who)));
        let held = ["127.0.0.2", "127.0.0.2", "127.0.0.2", "127.0.0.3", "127.0.0.4"].map(enter);
        assert_eq!(held.each_ref().map(Option::is_some), [true, true, false, true, false]);
        drop(held);
        let counts = lock(&gate.counts);
        assert_eq!((counts.total, counts.by_address.len()), (0, 0));
    }
}
