import java.util.*;

public class Main {
    static int N;
    static int[][] map;
    static int[] dx = {-1, 1, 0, 0};
    static int[] dy = {0, 0, -1, 1};

    static class Group {
        int color;
        ArrayList<int[]> cells = new ArrayList<>();
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        map = new int[N][N];
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                map[i][j] = sc.nextInt();
            }
        }
        // board: map

        long total = 0;
        for (int turn = 0; turn <= 3; turn++) {
            total += calc();
            if (turn == 3) {
                break;
            }
            turnCross();
            turnCorner(0, 0);
            turnCorner(0, N / 2 + 1);
            turnCorner(N / 2 + 1, 0);
            turnCorner(N / 2 + 1, N / 2 + 1);
            // board: map steps=2
        }
        System.out.println(total);
    }

    static long calc() {
        ArrayList<Group> list = new ArrayList<>();
        int[][] num = new int[N][N];
        for (int i = 0; i < N; i++) {
            Arrays.fill(num[i], -1);
        }
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                if (num[i][j] != -1) continue;
                Group g = new Group();
                g.color = map[i][j];
                Queue<int[]> q = new LinkedList<>();
                q.add(new int[] {i, j});
                num[i][j] = list.size();
                while (!q.isEmpty()) {
                    int[] cur = q.poll();
                    g.cells.add(cur);
                    for (int d = 0; d < 4; d++) {
                        int nx = cur[0] + dx[d];
                        int ny = cur[1] + dy[d];
                        if (isIn(nx, ny) && num[nx][ny] == -1 && map[nx][ny] == g.color) {
                            num[nx][ny] = list.size();
                            q.add(new int[] {nx, ny});
                        }
                    }
                }
                list.add(g);
            }
        }

        long sum = 0;
        for (int i = 0; i < list.size(); i++) {
            Group g1 = list.get(i);
            // i번 그룹이 다른 그룹과 맞닿은 변의 수
            int[] touch = new int[list.size()];
            for (int[] cur : g1.cells) {
                for (int d = 0; d < 4; d++) {
                    int nx = cur[0] + dx[d];
                    int ny = cur[1] + dy[d];
                    if (isIn(nx, ny)) touch[num[nx][ny]]++;
                }
            }
            for (int j = i + 1; j < list.size(); j++) {
                Group g2 = list.get(j);
                sum += (long) (g1.cells.size() + g2.cells.size()) * g1.color * g2.color * touch[j];
            }
        }
        return sum;
    }

    // 위 <- 오른쪽 <- 아래 <- 왼쪽 <- 위
    static void turnCross() {
        int mid = N / 2;
        for (int k = 1; k <= mid; k++) {
            int temp = map[mid - k][mid];
            map[mid - k][mid] = map[mid][mid + k];
            map[mid][mid + k] = map[mid + k][mid];
            map[mid + k][mid] = map[mid][mid - k];
            map[mid][mid - k] = temp;
        }
    }

    // 왼쪽 열부터 아래에서 위로 읽어서 한 줄씩 채운다
    static void turnCorner(int x, int y) {
        int size = N / 2;
        Queue<Integer> q = new LinkedList<>();
        for (int j = y; j < y + size; j++) {
            for (int i = x + size - 1; i >= x; i--) {
                q.add(map[i][j]);
            }
        }
        for (int i = x; i < x + size; i++) {
            for (int j = y; j < y + size; j++) {
                map[i][j] = q.poll();
            }
        }
    }

    static boolean isIn(int x, int y) {
        return 0 <= x && x < N && 0 <= y && y < N;
    }
}
