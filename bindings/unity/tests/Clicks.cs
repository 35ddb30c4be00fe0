// Plays the sample to the end of a game by pressing its buttons.
using System;
using System.Reflection;
using UnityEngine;

static class Clicks
{
    static readonly TwoPlayers sample = new TwoPlayers();

    static void Send(string message) => typeof(TwoPlayers)
        .GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(sample, null);

    static void Expect(string presses, string status)
    {
        foreach (string press in (presses + ",nothing").Split(','))
        {
            GUI.Pressed = press;
            Send("OnGUI");
        }
        if (GUI.Shown != status) throw new Exception($"after {presses}: {GUI.Shown}, not {status}");
    }

    static void Main()
    {
        Send("Start");
        Expect("b1,d2", "cannot play b1d2: the leg is blocked on c1");
        Expect("a4,b4", "Han to move");
        Expect("Undo", "Cho to move");
        Expect("a4,b4,Pass,a1,a7,Pass,a7,a9", "Han is in check");
        Expect("Pass,a9,e9", "Cho wins");
        Expect("New game", "Cho to move");
        Send("OnDestroy");
        Console.WriteLine("ok the sample was played to its end");
    }
}
