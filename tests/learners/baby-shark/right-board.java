import java.util.*;

public class Main {
    static class Node implements Comparable<Node> {
        int y, x, dist;

        Node(int y, int x, int dist) {
            this.y = y;
            this.x = x;
            this.dist = dist;
        }

        public int compareTo(Node o) {
            if (dist != o.dist) return dist - o.dist;
            if (y != o.y) return y - o.y;
            return x - o.x;
        }
    }

    static int N;
    static int[][] map;
    static int[] dy = {-1, 1, 0, 0};
    static int[] dx = {0, 0, -1, 1};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        map = new int[N][N];
        Node shark = null;
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                map[i][j] = sc.nextInt();
                if (map[i][j] == 9) shark = new Node(i, j, 0);
            }
        }
        // board: map size=N,N spare=9
        int size = 2, eat = 0, time = 0;
        while (true) {
            Node fish = find(shark, size);
            if (fish == null) break;
            // 상어를 지도에서 옮긴다
            map[shark.y][shark.x] = 0;
            map[fish.y][fish.x] = 9;
            time += fish.dist;
            shark = new Node(fish.y, fish.x, 0);
            eat += 1;
            if (eat == size) {
                size += 1;
                eat = 0;
            }
            // board: map
        }
        System.out.println(time);
    }

    static Node find(Node start, int size) {
        PriorityQueue<Node> pq = new PriorityQueue<>();
        boolean[][] visited = new boolean[N][N];
        pq.add(start);
        visited[start.y][start.x] = true;
        while (!pq.isEmpty()) {
            Node cur = pq.poll();
            int v = map[cur.y][cur.x];
            if (v != 0 && v != 9 && v < size) return cur;
            for (int d = 0; d < 4; d++) {
                int ny = cur.y + dy[d];
                int nx = cur.x + dx[d];
                if (ny >= 0 && nx >= 0 && ny < N && nx < N && !visited[ny][nx] && map[ny][nx] <= size) {
                    visited[ny][nx] = true;
                    pq.add(new Node(ny, nx, cur.dist + 1));
                }
            }
        }
        return null;
    }
}
