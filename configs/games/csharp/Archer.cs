// An archer has a minute to hit running targets. A longer draw is steadier, but allows fewer shots.
using System;
using System.Collections.Generic;
using System.Web.Script.Serialization;

public static class Archer
{
    public sealed class Request
    {
        public int id { get; set; }
        public int seed { get; set; }
        public Dictionary<string, double> genes { get; set; }
    }

    static int Hits(int seed, Dictionary<string, double> genes)
    {
        var random = new Random(seed);
        Func<double> swing = () => 2 * random.NextDouble() - 1;
        int hits = 0;
        for (double clock = 0; clock < 60; clock += 0.5 + genes["draw_time"])
        {
            double run = 3 * swing(), wind = 2 * swing(), shake = 2 * swing() / (1 + 2 * genes["draw_time"]);
            double miss = run * (genes["lead"] - 1) + wind * (1 - genes["windage"]) + shake;
            hits += Math.Abs(miss) < 0.6 ? 1 : 0;
        }
        return hits;
    }

    public static void Main()
    {
        var json = new JavaScriptSerializer();
        for (string line; (line = Console.ReadLine()) != null;)
        {
            Request request = json.Deserialize<Request>(line);
            Console.WriteLine(json.Serialize(new { request.id, metrics = new { hits = Hits(request.seed, request.genes) } }));
        }
    }
}
